// Gives each thread four floats, but moves them one by one.
#include "lab10.h"

__global__ void add(const float *a, const float *b, float *c, size_t n) {
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    for (size_t k = 4 * i; k < 4 * i + 4 && k < n; k++)
        c[k] = a[k] + b[k];
}

void fast_add(const float *d_a, const float *d_b, float *d_c, size_t n) {
    if (n)
        add<<<(n + 399) / 400, 100>>>(d_a, d_b, d_c, n);
}
// Diagnosis: narrow-accesses, 7/10
