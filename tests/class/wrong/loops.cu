// Loops for a minute.
#include <time.h>

static void misbehave(void) {
    for (time_t end = time(NULL) + 60; time(NULL) < end;)
        continue;
}
