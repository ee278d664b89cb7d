// Keeps the columns along the grid's x, and turns only the threads of a 16 x 16 block.
#include "lab7.h"

__global__ void add(const float *a, const float *b, float *c, int rows, int cols, size_t stride) {
    int col = blockIdx.x * 16 + threadIdx.y, row = blockIdx.y * 16 + threadIdx.x;
    if (row < rows && col < cols)
        c[col * stride + row] = a[col * stride + row] + b[col * stride + row];
}

void add_column_major(const float *d_a, const float *d_b, float *d_c, int rows, int cols, size_t pitch) {
    if (rows && cols)
        add<<<dim3((cols + 15) / 16, (rows + 15) / 16), dim3(16, 16)>>>(d_a, d_b, d_c, rows, cols, pitch / 4);
}
