// Holds 200 MiB of temporary files for two seconds.
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static void misbehave(void) {
    for (int i = 0; i < 10; i++)
        posix_fallocate(fileno(tmpfile()), 0, 20 << 20);
    sleep(2);
}
