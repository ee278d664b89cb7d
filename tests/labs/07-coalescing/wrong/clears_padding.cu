// Clears all of C first, and its padding with it.
#include "lab7.h"

__global__ void add(const float *a, const float *b, float *c, int rows, size_t stride) {
    size_t row = blockIdx.y * blockDim.x + threadIdx.x, i = blockIdx.x * stride + row;
    if (row < rows)
        c[i] = a[i] + b[i];
}

void add_column_major(const float *a, const float *b, float *c, int rows, int cols, size_t pitch) {
    if (rows == 0 || cols == 0)
        return;
    cudaMemset(c, 0, pitch * cols);
    add<<<dim3(cols, rows / 128 + 1), 128>>>(a, b, c, rows, pitch / sizeof(float));
}
// Diagnosis: padding-written, 8/10
