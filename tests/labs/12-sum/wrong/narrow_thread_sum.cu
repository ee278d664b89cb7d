// A thread's own sum has 32 bits, which shows only once it takes several values.
#include "lab12.h"

__global__ void clear(unsigned long long *total) {
    *total = 0;
}

__global__ void add_up(const unsigned *v, size_t n, unsigned long long *total) {
    unsigned sum = 0;
    for (size_t i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        sum += v[i];
    atomicAdd(total, sum);
}

void vector_sum(const unsigned *d_v, size_t n, unsigned long long *d_total) {
    clear<<<1, 1>>>(d_total);
    add_up<<<n / 256 < 1024 ? n / 256 + 1 : 1024, 256>>>(d_v, n, d_total);
}
// Diagnosis: overflow, 8/10
