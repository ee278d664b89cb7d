// Mends the race with an atomic for each value.
#include "lab12.h"

#include "cuda_check.h"

#define THREADS_PER_BLOCK 256

__global__ void add_up(const unsigned *d_v, size_t n, unsigned long long *d_total) {
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        atomicAdd(d_total, (unsigned long long)d_v[i]);
}

void vector_sum(const unsigned *d_v, size_t n, unsigned long long *d_total) {
    CUDA_CHECK(cudaMemset(d_total, 0, sizeof *d_total));
    if (n == 0)
        return;
    unsigned blocks = (unsigned)((n - 1) / THREADS_PER_BLOCK + 1);
    add_up<<<blocks, THREADS_PER_BLOCK>>>(d_v, n, d_total);
    CUDA_CHECK_LAUNCH();
}
// Diagnosis: too-many-writes, 7/10
