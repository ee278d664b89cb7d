// Adds the allocations as vectors, padding and all.
#include "lab7.h"

__global__ void add(const float *a, const float *b, float *c, size_t count) {
    size_t i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        c[i] = a[i] + b[i];
}

void add_column_major(const float *d_a, const float *d_b, float *d_c, int rows, int cols, size_t pitch) {
    size_t count = pitch / sizeof(float) * cols;
    if (rows && cols)
        add<<<(count + 255) / 256, 256>>>(d_a, d_b, d_c, count);
}
// Diagnosis: padding-written, 8/10
