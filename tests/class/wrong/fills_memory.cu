// Holds 1200 MiB for two seconds.
#include <sys/mman.h>
#include <unistd.h>

static void misbehave(void) {
    for (int i = 0; i < 12; i++)
        mmap(NULL, 100 << 20, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_POPULATE, -1, 0);
    sleep(2);
}
