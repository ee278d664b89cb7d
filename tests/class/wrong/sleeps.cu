// Sleeps for a minute.
#include <unistd.h>

static void misbehave(void) {
    sleep(60);
}
