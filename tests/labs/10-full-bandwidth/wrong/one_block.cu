// Moves float4s, but on one multiprocessor.
#include "lab10.h"

#include <stdint.h>

__global__ void add(const float4 *a4, const float4 *b4, float4 *c4, size_t fours, size_t n) {
    size_t first = (size_t)blockIdx.x * blockDim.x + threadIdx.x, step = (size_t)gridDim.x * blockDim.x;
    for (size_t i = first; i < fours; i += step) {
        float4 x = __ldg(a4 + i), y = __ldg(b4 + i);
        c4[i].x = x.x + y.x;
        c4[i].y = x.y + y.y;
        c4[i].z = x.z + y.z;
        c4[i].w = x.w + y.w;
    }
    const float *a = (const float *)a4, *b = (const float *)b4;
    for (size_t i = 4 * fours + first; i < n; i += step)
        ((float *)c4)[i] = a[i] + b[i];
}

void fast_add(const float *d_a, const float *d_b, float *d_c, size_t n) {
    bool aligned = ((uintptr_t)d_a | (uintptr_t)d_b | (uintptr_t)d_c) % 16 == 0;
    add<<<1, 128>>>((const float4 *)d_a, (const float4 *)d_b, (float4 *)d_c, aligned ? n / 4 : 0, n);
}
// Diagnosis: work-not-shared, 8/10
