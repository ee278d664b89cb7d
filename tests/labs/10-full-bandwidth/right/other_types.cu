// Moves its 16 bytes as an int4 and a double2, and gets at the floats with memcpy.
#include "lab10.h"

#include <stdint.h>
#include <string.h>

__global__ void add(const float *a, const float *b, float *c, size_t fours, size_t n) {
    size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (i < fours) {
        int4 from_a = ((const int4 *)a)[i];
        double2 from_b = ((const double2 *)b)[i];
        float x[4], y[4];
        memcpy(x, &from_a, sizeof x);
        memcpy(y, &from_b, sizeof y);
        ((float4 *)c)[i] = make_float4(x[0] + y[0], x[1] + y[1], x[2] + y[2], x[3] + y[3]);
    } else if (i + 3 * fours < n) {
        c[i + 3 * fours] = a[i + 3 * fours] + b[i + 3 * fours];
    }
}

void fast_add(const float *d_a, const float *d_b, float *d_c, size_t n) {
    size_t fours = ((uintptr_t)d_a | (uintptr_t)d_b | (uintptr_t)d_c) % 16 ? 0 : n / 4;
    add<<<(n - 3 * fours) / 32 + 1, 32>>>(d_a, d_b, d_c, fours, n);
}
