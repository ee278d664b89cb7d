// No float4 at all: nvcc joins plain floats once it is promised their alignment.
#include "lab10.h"

__global__ void by_fours(const float *a, const float *b, float *c, size_t fours) {
    size_t t = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (t >= fours)
        return;
    a = (const float *)__builtin_assume_aligned(a, 16);
    b = (const float *)__builtin_assume_aligned(b, 16);
    c = (float *)__builtin_assume_aligned(c, 16);
    float sums[4];
    for (int k = 0; k < 4; k++)
        sums[k] = a[4 * t + k] + b[4 * t + k];
    for (int k = 0; k < 4; k++)
        c[4 * t + k] = sums[k];
}

__global__ void by_ones(const float *a, const float *b, float *c, size_t first, size_t n) {
    for (size_t i = first + blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        c[i] = a[i] + b[i];
}

void fast_add(const float *a, const float *b, float *c, size_t n) {
    size_t fours = ((size_t)a | (size_t)b | (size_t)c) % 16 ? 0 : n / 4;
    by_fours<<<fours / 256 + 1, 256>>>(a, b, c, fours);
    by_ones<<<8, 256>>>(a, b, c, 4 * fours, n);
}
