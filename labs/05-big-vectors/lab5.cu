// Lab 5: very long vectors. The handout is handouts/05-big-vectors.md.
#include "lab5.h"

#include "cuda_check.h"
#include "timers.h"

#define THREADS_PER_BLOCK 256

// TODO: both kernels are right for a billion elements, and wrong for three billion.
__global__ void ramp(int *v, size_t n, int period) {
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < n)
        v[index] = index % period;
}

__global__ void add(const int *a, const int *b, int *c, size_t n) {
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < n)
        c[index] = a[index] + b[index];
}

static unsigned blocks_for(size_t n) {
    return (n + THREADS_PER_BLOCK - 1) / THREADS_PER_BLOCK;
}

void fill_ramp(int *d_v, size_t n, int period) {
    if (n == 0)
        return;
    ramp<<<blocks_for(n), THREADS_PER_BLOCK>>>(d_v, n, period);
    CUDA_CHECK_LAUNCH();
}

void add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    if (n == 0)
        return;
    add<<<blocks_for(n), THREADS_PER_BLOCK>>>(d_a, d_b, d_c, n);
    CUDA_CHECK_LAUNCH();
}

// TODO: what does this really measure? Time the sum with CUDA events.
float time_add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    double start = host_clock_ms();
    add_big(d_a, d_b, d_c, n);
    return host_clock_ms() - start;
}
