// Each thread of the ramp counts through a chunk of its own. Each block of the sum has a chunk, whose start
// it learns through shared memory.
#include "lab5.h"

#define CHUNK 1000

__global__ void ramp(int *v, size_t n, int period) {
    size_t threads = gridDim.x * blockDim.x, each = (n + threads - 1) / threads;
    size_t first = (blockIdx.x * blockDim.x + threadIdx.x) * each;
    int value = first % period;
    for (size_t i = first; i < first + each && i < n; i++) {
        v[i] = value;
        value = value == period - 1 ? 0 : value + 1;
    }
}

__global__ void add(const int *a, const int *b, int *c, size_t n) {
    __shared__ size_t start;
    if (threadIdx.x == 0)
        start = (size_t)blockIdx.x * CHUNK;
    __syncthreads();
    for (int i = threadIdx.x; i < CHUNK && start + i < n; i += blockDim.x)
        c[start + i] = a[start + i] + b[start + i];
}

void fill_ramp(int *d_v, size_t n, int period) {
    ramp<<<500, 128>>>(d_v, n, period);
}

void add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    add<<<n / CHUNK + 1, 96>>>(d_a, d_b, d_c, n);
}

float time_add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    cudaEvent_t start, stop;
    float ms = 0;
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    cudaEventRecord(start);
    add_big(d_a, d_b, d_c, n);
    cudaEventRecord(stop);
    cudaEventSynchronize(stop);
    cudaEventElapsedTime(&ms, start, stop);
    cudaEventDestroy(start);
    cudaEventDestroy(stop);
    return ms;
}
