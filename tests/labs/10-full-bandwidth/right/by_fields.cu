// Reads each float4 field by field, which nvcc joins into one load. The kernel picks the path.
#include "lab10.h"

#include <stdint.h>

__global__ void add(const float *a, const float *b, float *c, size_t n) {
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (((uintptr_t)a | (uintptr_t)b | (uintptr_t)c) % 16 == 0 && 4 * i + 4 <= n) {
        const float4 *x = (const float4 *)a + i, *y = (const float4 *)b + i;
        ((float4 *)c)[i] = make_float4(x->x + y->x, x->y + y->y, x->z + y->z, x->w + y->w);
        return;
    }
    for (size_t k = 4 * i; k < 4 * i + 4 && k < n; k++)
        c[k] = a[k] + b[k];
}

void fast_add(const float *d_a, const float *d_b, float *d_c, size_t n) {
    if (n)
        add<<<(n + 399) / 400, 100>>>(d_a, d_b, d_c, n);
}
