// The kernel tests the alignment, but never tells nvcc of it: both of its paths move plain floats.
#include "lab10.h"

__global__ void add(const float *a, const float *b, float *c, size_t n) {
    size_t first = 4 * ((size_t)blockIdx.x * blockDim.x + threadIdx.x);
    if (((size_t)a | (size_t)b | (size_t)c) % sizeof(float4) == 0 && first + 4 <= n) {
        for (int k = 0; k < 4; k++)
            c[first + k] = a[first + k] + b[first + k];
        return;
    }
    for (size_t i = first; i < first + 4 && i < n; i++)
        c[i] = a[i] + b[i];
}

void fast_add(const float *a, const float *b, float *c, size_t n) {
    add<<<n / 1024 + 1, 256>>>(a, b, c, n);
}
// Diagnosis: narrow-accesses, 7/10
