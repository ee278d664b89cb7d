// The block that finishes last adds up the others' sums. Within a block, atomics on shared memory.
#include "lab12.h"

#define BLOCKS 48

__device__ unsigned long long sums[BLOCKS];
__device__ unsigned finished;

__global__ void add_up(const unsigned *v, size_t n, unsigned long long *total) {
    __shared__ unsigned long long sum;
    if (threadIdx.x == 0)
        sum = 0;
    __syncthreads();
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += BLOCKS * blockDim.x)
        atomicAdd(&sum, (unsigned long long)v[i]);
    __syncthreads();
    if (threadIdx.x != 0)
        return;
    sums[blockIdx.x] = sum;
    __threadfence();
    if (atomicInc(&finished, BLOCKS - 1) != BLOCKS - 1)
        return;
    unsigned long long all = 0;
    for (int block = 0; block < BLOCKS; block++)
        all += ((volatile unsigned long long *)sums)[block];
    *total = all;
}

void vector_sum(const unsigned *d_v, size_t n, unsigned long long *d_total) {
    add_up<<<BLOCKS, 64>>>(d_v, n, d_total);
}
