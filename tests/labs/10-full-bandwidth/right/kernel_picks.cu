// Fields in both directions, and four plain floats where the kernel finds that it cannot.
#include "lab10.h"

__global__ void add(const float *a, const float *b, float *c, size_t n) {
    size_t t = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (((size_t)a | (size_t)b | (size_t)c) % 16 == 0 && 4 * t + 4 <= n) {
        const float4 *x = (const float4 *)a + t, *y = (const float4 *)b + t;
        float4 *sum = (float4 *)c + t;
        sum->x = x->x + y->x, sum->y = x->y + y->y, sum->z = x->z + y->z, sum->w = x->w + y->w;
        return;
    }
    for (size_t i = 4 * t; i < 4 * t + 4 && i < n; i++)
        c[i] = a[i] + b[i];
}

void fast_add(const float *a, const float *b, float *c, size_t n) {
    add<<<n / 1024 + 1, 256>>>(a, b, c, n);
}
