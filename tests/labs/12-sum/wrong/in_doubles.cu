// A double holds whole numbers only up to 2^53.
#include "lab12.h"

__device__ double inexact;

__device__ unsigned long long own_part(const unsigned *v, size_t n) {
    unsigned long long sum = 0;
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        sum += v[i];
    return sum;
}

__global__ void add(const unsigned *v, size_t n) {
    atomicAdd(&inexact, (double)own_part(v, n));
}

__global__ void finish(unsigned long long *total) {
    *total = (unsigned long long)inexact;
    inexact = 0;
}

void vector_sum(const unsigned *d_v, size_t n, unsigned long long *d_total) {
    add<<<8, 64>>>(d_v, n);
    finish<<<1, 1>>>(d_total);
}
// Diagnosis: wrong-values, 8/10
