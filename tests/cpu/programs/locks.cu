// A lock, a sum that the last block finishes, and a maximum made of compare-and-swap.
#include <stdio.h>
__device__ unsigned finished;
__device__ int mutex, guarded, by_every_thread;
__device__ float largest;
__device__ void lock() {
    while (atomicCAS(&mutex, 0, 1) != 0) {
    }
    __threadfence();
}
__device__ void unlock() {
    __threadfence();
    atomicExch(&mutex, 0);
}
__device__ void raise_to(float *top, float value) {
    int seen = *(int *)top, expected;
    do {
        expected = seen;
        seen = atomicCAS((int *)top, expected, __float_as_int(fmaxf(value, __int_as_float(expected))));
    } while (seen != expected);
}
__global__ void take_turns() {
    if (threadIdx.x == 0) {
        lock();
        guarded += blockIdx.x;
        unlock();
    }
    lock();
    by_every_thread++;
    unlock();
}
__global__ void find_largest() {
    raise_to(&largest, (blockIdx.x * 37 + threadIdx.x * 11) % 101);
}
__global__ void sum(int *partial) {
    __shared__ int sums[64];
    __shared__ bool is_last;
    sums[threadIdx.x] = blockIdx.x * 64 + threadIdx.x;
    for (int half = 32; half; half /= 2) {
        __syncthreads();
        if (threadIdx.x < half)
            sums[threadIdx.x] += sums[threadIdx.x + half];
    }
    if (threadIdx.x == 0) {
        partial[blockIdx.x] = sums[0];
        __threadfence();
        is_last = atomicInc(&finished, gridDim.x) == gridDim.x - 1;
    }
    __syncthreads();
    if (!is_last)
        return;
    sums[threadIdx.x] = threadIdx.x < gridDim.x ? ((volatile int *)partial)[threadIdx.x] : 0;
    __syncthreads();
    if (threadIdx.x == 0) {
        for (int i = 1; i < 64; i++)
            sums[0] += sums[i];
        partial[0] = sums[0];
        finished = 0;
    }
}
__global__ void show(int *partial) {
    printf("%d %d %g %d\n", guarded, by_every_thread, largest, partial[0]);
}
int main() {
    int *partial;
    cudaMalloc(&partial, 10 * sizeof(int));
    take_turns<<<5, 40>>>();
    find_largest<<<4, 64>>>();
    sum<<<10, 64>>>(partial);
    sum<<<10, 64>>>(partial);
    show<<<1, 1>>>(partial);
    cudaDeviceSynchronize();
    cudaFree(partial);
}
