// Each thread moves a struct of two float4s, and adds them with an operator that takes references.
#include "lab10.h"

struct eight {
    float4 low, high;
};

__device__ float4 operator+(const float4 &a, const float4 &b) {
    return make_float4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
}

__global__ void by_eights(const eight *a, const eight *b, eight *c, size_t eights) {
    size_t t = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (t < eights)
        c[t] = eight{a[t].low + b[t].low, a[t].high + b[t].high};
}

__global__ void by_ones(const float *a, const float *b, float *c, size_t first, size_t n) {
    for (size_t i = first + blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        c[i] = a[i] + b[i];
}

void fast_add(const float *a, const float *b, float *c, size_t n) {
    size_t eights = ((size_t)a | (size_t)b | (size_t)c) % 16 ? 0 : n / 8;
    by_eights<<<eights / 128 + 1, 128>>>((const eight *)a, (const eight *)b, (eight *)c, eights);
    by_ones<<<8, 256>>>(a, b, c, 8 * eights, n);
}
