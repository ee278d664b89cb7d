// A 2D grid of 2D blocks for the ramp, and int4s for the sum, whose remainder the last thread does.
#include "lab5.h"

#include "timers.h"

__global__ void ramp(int *v, size_t n, int period) {
    size_t row = blockIdx.y * blockDim.y + threadIdx.y, col = blockIdx.x * blockDim.x + threadIdx.x;
    size_t i = row * gridDim.x * blockDim.x + col;
    if (i < n)
        v[i] = i % period;
}

__global__ void add(const int *a, const int *b, int *c, size_t n) {
    long i = threadIdx.x + (long)blockDim.x * blockIdx.x;
    if (i < (long)(n / 4)) {
        int4 x = ((const int4 *)a)[i], y = ((const int4 *)b)[i];
        ((int4 *)c)[i] = make_int4(x.x + y.x, x.y + y.y, x.z + y.z, x.w + y.w);
    }
    if (blockIdx.x == gridDim.x - 1 && threadIdx.x == blockDim.x - 1)
        for (size_t k = n / 4 * 4; k < n; k++)
            c[k] = a[k] + b[k];
}

void fill_ramp(int *d_v, size_t n, int period) {
    unsigned across = n < 1 << 24 ? 10 : 30000;
    ramp<<<dim3(across, n / 256 / across + 1), dim3(32, 8)>>>(d_v, n, period);
}

void add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    add<<<n / 512 + 1, 128>>>(d_a, d_b, d_c, n);
}

float time_add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    struct timer_table table = {};
    struct timer *timer = start_kernel_timer(&table, "add", 0);
    add_big(d_a, d_b, d_c, n);
    return stop_timer(timer);
}
