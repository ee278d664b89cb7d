// When the float4s fill their blocks exactly, the thread that does the tail is not launched.
#include "lab10.h"

__global__ void by_fours(const float *a, const float *b, float *c, size_t n) {
    size_t t = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (t < n / 4) {
        float4 x = ((const float4 *)a)[t], y = ((const float4 *)b)[t];
        ((float4 *)c)[t] = make_float4(x.x + y.x, x.y + y.y, x.z + y.z, x.w + y.w);
    }
    for (size_t i = 4 * t; t == n / 4 && i < n; i++)
        c[i] = a[i] + b[i];
}

__global__ void by_ones(const float *a, const float *b, float *c, size_t n) {
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        c[i] = a[i] + b[i];
}

void fast_add(const float *a, const float *b, float *c, size_t n) {
    if (((size_t)a | (size_t)b | (size_t)c) % 16)
        by_ones<<<n / 192 + 1, 192>>>(a, b, c, n);
    else
        by_fours<<<max(1, (int)(n / 4 + 191) / 192), 192>>>(a, b, c, n);
}
// Diagnosis: tail-missing, 8/10
