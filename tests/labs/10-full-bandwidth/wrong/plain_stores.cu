// Loads each float4 whole, and stores four plain floats.
#include "lab10.h"

__global__ void by_fours(const float *a, const float *b, float *c, size_t fours) {
    size_t t = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (t >= fours)
        return;
    float4 x = ((const float4 *)a)[t], y = ((const float4 *)b)[t];
    c[4 * t] = x.x + y.x, c[4 * t + 1] = x.y + y.y, c[4 * t + 2] = x.z + y.z, c[4 * t + 3] = x.w + y.w;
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
