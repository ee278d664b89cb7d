// Needs no atomic, since one thread does it all.
#include "lab12.h"

__global__ void add_up(const unsigned *v, size_t n, unsigned long long *total) {
    unsigned long long sum = 0;
    for (size_t i = 0; i < n; i++)
        sum += v[i];
    *total = sum;
}

void vector_sum(const unsigned *d_v, size_t n, unsigned long long *d_total) {
    add_up<<<1, 1>>>(d_v, n, d_total);
}
// Diagnosis: work-not-shared, 7/10
