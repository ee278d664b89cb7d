// Loads one input whole and adds the other to it field by field. To nvcc both are one load.
#include "lab10.h"

__global__ void add(const float *a, const float *b, float *c, size_t fours, size_t n) {
    size_t t = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (t < fours) {
        float4 sum = reinterpret_cast<const float4 *>(a)[t];
        const float4 &more = reinterpret_cast<const float4 *>(b)[t];
        sum.x += more.x, sum.y += more.y, sum.z += more.z, sum.w += more.w;
        reinterpret_cast<float4 *>(c)[t] = sum;
    }
    for (size_t i = 4 * fours + t; i < n; i += (size_t)gridDim.x * blockDim.x)
        c[i] = a[i] + b[i];
}

void fast_add(const float *a, const float *b, float *c, size_t n) {
    size_t fours = ((size_t)a | (size_t)b | (size_t)c) % 16 ? 0 : n / 4;
    add<<<n / 1024 + 1, 256>>>(a, b, c, fours, n);
}
