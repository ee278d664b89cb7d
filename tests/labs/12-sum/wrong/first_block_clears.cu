// Block 0 clears the total with an atomic, which is no race, but wipes out any block that came sooner.
#include "lab12.h"

__device__ unsigned long long own_part(const unsigned *v, size_t n) {
    unsigned long long sum = 0;
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        sum += v[i];
    return sum;
}

__global__ void add(const unsigned *v, size_t n, unsigned long long *total) {
    if (blockIdx.x == 0 && threadIdx.x == 0)
        atomicExch(total, 0);
    __syncthreads();
    atomicAdd(total, own_part(v, n));
}

void vector_sum(const unsigned *d_v, size_t n, unsigned long long *d_total) {
    add<<<8, 64>>>(d_v, n, d_total);
}
// Diagnosis: block-order, 9/10
