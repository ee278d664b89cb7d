// back_end.h, for programs built with labcc.
#include "back_end.h"

#include <stdio.h>

void print_back_end(void) {
    puts("Back end: cpu (your kernels run on this machine's processor, with checks; no GPU is used)");
    fflush(stdout); // the checks write to stderr, and this line must come first
}

bool on_real_gpu(void) {
    return false;
}

// This back end marks all fresh memory without being asked.
void mark_fresh_device_memory(void) {}

double peak_gb_per_s(void) {
    return 0;
}
