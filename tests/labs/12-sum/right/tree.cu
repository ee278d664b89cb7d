// The textbook's tree: a value for each thread, and an atomic for each block.
#include "lab12.h"

__global__ void add_up(const unsigned *v, size_t n, unsigned long long *total) {
    extern __shared__ unsigned long long part[];
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    part[threadIdx.x] = i < n ? v[i] : 0;
    for (unsigned half = blockDim.x / 2; half > 0; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            part[threadIdx.x] += part[threadIdx.x + half];
    }
    if (threadIdx.x == 0)
        atomicAdd(total, part[0]);
}

void vector_sum(const unsigned *d_v, size_t n, unsigned long long *d_total) {
    cudaMemset(d_total, 0, sizeof *d_total);
    add_up<<<n / 256 + 1, 256, 256 * sizeof *d_total>>>(d_v, n, d_total);
}
