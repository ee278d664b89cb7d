// No atomics: a tree in each block, and the same kernel again over the blocks' sums.
#include "lab12.h"

template <typename T> __global__ void add_up(const T *v, size_t n, unsigned long long *sums) {
    __shared__ unsigned long long part[128];
    part[threadIdx.x] = 0;
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        part[threadIdx.x] += v[i];
    for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            part[threadIdx.x] += part[threadIdx.x + half];
    }
    if (threadIdx.x == 0)
        sums[blockIdx.x] = part[0];
}

void vector_sum(const unsigned *d_v, size_t n, unsigned long long *d_total) {
    const int blocks = 40;
    unsigned long long *d_sums;
    cudaMalloc(&d_sums, blocks * sizeof *d_sums);
    add_up<<<blocks, 128>>>(d_v, n, d_sums);
    add_up<<<1, 128>>>(d_sums, blocks, d_total);
    cudaFree(d_sums);
}
