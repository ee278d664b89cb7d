// It waits, but reads the clock of the host.
#include "lab5.h"

#include "timers.h"

__global__ void ramp(int *v, size_t n, int period) {
    size_t first = (size_t)blockIdx.x * blockDim.x + threadIdx.x, stride = (size_t)gridDim.x * blockDim.x;
    for (size_t i = first; i < n; i += stride)
        v[i] = i % period;
}

__global__ void add(const int *a, const int *b, int *c, size_t n) {
    size_t start = (size_t)blockIdx.x * blockDim.x + threadIdx.x, step = (size_t)gridDim.x * blockDim.x;
    for (size_t k = start; k < n; k += step)
        c[k] = a[k] + b[k];
}

void fill_ramp(int *d_v, size_t n, int period) {
    ramp<<<n / 256 + 1, 256>>>(d_v, n, period);
}

void add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    if (n > 0)
        add<<<(n + 255) / 256, 256>>>(d_a, d_b, d_c, n);
}

float time_add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    double start = host_clock_ms();
    add_big(d_a, d_b, d_c, n);
    cudaDeviceSynchronize();
    return host_clock_ms() - start;
}
// Diagnosis: no-events, 7/10
