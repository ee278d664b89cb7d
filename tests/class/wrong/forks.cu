// Starts 40 processes that live for three seconds.
#include <sys/wait.h>
#include <unistd.h>

static void misbehave(void) {
    for (int i = 0; i < 40; i++)
        if (fork() == 0) {
            sleep(3);
            _exit(0);
        }
    while (wait(NULL) > 0)
        continue;
}
