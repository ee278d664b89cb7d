// A grid that fits the device, whose 32-bit products are safe; one loop counts down.
#include "lab5.h"

__global__ void ramp(int *v, long long n, int period) {
    for (long long i = n - 1 - (blockIdx.x * blockDim.x + threadIdx.x); i >= 0; i -= gridDim.x * blockDim.x)
        v[i] = i % period;
}

__global__ void add(const int *a, const int *b, int *c, unsigned long long n) {
    int stride = gridDim.x * blockDim.x;
    for (unsigned long long i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += stride)
        c[i] = a[i] + b[i];
}

static int blocks(void) {
    int multiprocessors;
    cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0);
    return 8 * multiprocessors;
}

void fill_ramp(int *d_v, size_t n, int period) {
    ramp<<<blocks(), 256>>>(d_v, n, period);
}

void add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    add<<<blocks(), 256>>>(d_a, d_b, d_c, n);
}

float time_add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    cudaEvent_t start, stop;
    float ms = 0;
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    add_big(d_a, d_b, d_c, n);
    cudaEventRecord(start);
    for (int i = 0; i < 3; i++)
        add_big(d_a, d_b, d_c, n);
    cudaEventRecord(stop);
    cudaEventSynchronize(stop);
    cudaEventElapsedTime(&ms, start, stop);
    cudaEventDestroy(start);
    cudaEventDestroy(stop);
    return ms / 3;
}
