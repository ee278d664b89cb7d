// Never names a whole float4, yet nvcc makes two loads and one store of this.
#include "lab10.h"

#include <stdint.h>

__global__ void add(const float *a, const float *b, float *c, size_t n, bool aligned) {
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (aligned && i < n / 4) {
        const float4 *a4 = (const float4 *)a, *b4 = (const float4 *)b;
        float4 *c4 = (float4 *)c;
        c4[i].x = a4[i].x + b4[i].x;
        c4[i].y = a4[i].y + b4[i].y;
        c4[i].z = a4[i].z + b4[i].z;
        c4[i].w = a4[i].w + b4[i].w;
    } else {
        for (size_t k = 4 * i; k < 4 * i + 4 && k < n; k++)
            c[k] = a[k] + b[k];
    }
}

void fast_add(const float *d_a, const float *d_b, float *d_c, size_t n) {
    add<<<n / 1024 + 1, 256>>>(d_a, d_b, d_c, n,
                               ((uintptr_t)d_a | (uintptr_t)d_b | (uintptr_t)d_c) % 16 == 0);
}
