// Tests the alignment, and then takes four plain floats all the same.
#include "lab10.h"

__global__ void by_fours(const float *a, const float *b, float *c, size_t fours) {
    size_t t = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    for (size_t i = 4 * t; t < fours && i < 4 * t + 4; i++)
        c[i] = a[i] + b[i];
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
// Diagnosis: narrow-accesses, 7/10
