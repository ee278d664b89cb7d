#include "cases.h"

__global__ void guarded(int n) {
    if (blockIdx.x * blockDim.x + threadIdx.x < n) {
        __syncthreads(); // <- inside_tail_guard
    }
}
CASE(inside_tail_guard) {
    guarded<<<2, 64>>>(fixed ? 128 : 100);
}

__global__ void strided(int n) {
    for (int i = threadIdx.x; i < n; i += blockDim.x)
        __syncthreads(); // <- loops_of_unequal_length
}
CASE(loops_of_unequal_length) {
    strided<<<1, 64>>>(fixed ? 128 : 100);
}

__global__ void branches(int split) {
    if (threadIdx.x < split)
        __syncthreads(); // <- one_in_each_branch
    else
        __syncthreads();
}
CASE(one_in_each_branch) {
    branches<<<1, 64>>>(fixed ? 64 : 32);
}

__device__ void meet() {
    __syncthreads(); // <- in_a_device_function
}
__device__ void nothing(int n) {
    if (n)
        return;
    n++;
}
__global__ void calls(int some) {
    if (threadIdx.x < some)
        meet();
}
CASE(in_a_device_function) {
    calls<<<1, 64>>>(fixed ? 64 : 1);
}

__global__ void after_a_call(int some) {
    nothing(1);
    if (threadIdx.x < some)
        __syncthreads(); // <- after_a_call_that_returns_early
}
CASE(after_a_call_that_returns_early) {
    after_a_call<<<1, 64>>>(fixed ? 64 : 32);
}

__global__ void shuffles(unsigned mask) {
    if (threadIdx.x < 16)
        __shfl_down_sync(mask, 1, 1); // <- mask_names_too_many
    __syncthreads();
}
CASE(mask_names_too_many) {
    shuffles<<<1, 32>>>(fixed ? 0xffff : ~0u);
}
