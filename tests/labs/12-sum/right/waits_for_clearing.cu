// Block 0 clears the total, and the others wait until it says so. So few blocks all fit a GPU at once.
#include "lab12.h"

__device__ unsigned cleared_in_call;

__device__ unsigned long long own_part(const unsigned *v, size_t n) {
    unsigned long long sum = 0;
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        sum += v[i];
    return sum;
}

__global__ void add(const unsigned *v, size_t n, unsigned long long *total, unsigned call) {
    if (threadIdx.x == 0 && blockIdx.x == 0) {
        atomicExch(total, 0);
        __threadfence();
        atomicExch(&cleared_in_call, call);
    }
    while (threadIdx.x == 0 && atomicAdd(&cleared_in_call, 0) != call)
        continue;
    __threadfence();
    __syncthreads();
    atomicAdd(total, own_part(v, n));
}

void vector_sum(const unsigned *d_v, size_t n, unsigned long long *d_total) {
    static unsigned calls;
    add<<<4, 128>>>(d_v, n, d_total, ++calls);
}
