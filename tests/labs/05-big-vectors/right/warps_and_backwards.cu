// Each warp of the ramp has a chunk of its own. The sum's blocks run backwards.
#include "lab5.h"

__global__ void ramp(int *v, size_t n, int period) {
    size_t thread = blockIdx.x * blockDim.x + threadIdx.x, warps = gridDim.x * blockDim.x / 32;
    size_t each = (n + warps - 1) / warps, first = thread / 32 * each;
    for (size_t i = first + thread % 32; i < first + each && i < n; i += 32)
        v[i] = i % period;
}

__global__ void add(const int *a, const int *b, int *c, size_t n) {
    size_t i = (size_t)(gridDim.x - 1 - blockIdx.x) * blockDim.x + threadIdx.x;
    if (i < n)
        c[i] = a[i] + b[i];
}

void fill_ramp(int *d_v, size_t n, int period) {
    ramp<<<1024, 256>>>(d_v, n, period);
}

void add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    add<<<n / 256 + 1, 256>>>(d_a, d_b, d_c, n);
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
