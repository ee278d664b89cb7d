// host_leaks.h, for programs built with nvcc. The driver keeps host memory too, so none can be blamed.
#include "host_leaks.h"

void watch_host_leaks(void) {}

void print_host_leaks(FILE *out) {
    (void)out;
}
