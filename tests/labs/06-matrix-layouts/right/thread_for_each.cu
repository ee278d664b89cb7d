// A thread for each element in 1D, and x down the rows in 2D.
#include "lab6.h"

__global__ void add_2d2d(const float *a, const float *b, float *c, int rows, int cols) {
    int row = blockIdx.x * blockDim.x + threadIdx.x, col = blockIdx.y * blockDim.y + threadIdx.y;
    int i = row * cols + col;
    if (row < rows && col < cols)
        c[i] = a[i] + b[i];
}

void matrix_add_2d2d(const float *d_a, const float *d_b, float *d_c, int rows, int cols) {
    if (rows && cols)
        add_2d2d<<<dim3((rows + 7) / 8, (cols + 31) / 32), dim3(8, 32)>>>(d_a, d_b, d_c, rows, cols);
}

__global__ void add_1d1d(const float *a, const float *b, float *c, int rows, int cols) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < rows * cols)
        c[i] = a[i] + b[i];
}

void matrix_add_1d1d(const float *d_a, const float *d_b, float *d_c, int rows, int cols) {
    if (rows && cols)
        add_1d1d<<<(rows * cols + 1023) / 1024, 1024>>>(d_a, d_b, d_c, rows, cols);
}

__global__ void add_2d1d(const float *a, const float *b, float *c, int rows, int cols) {
    int row = blockIdx.y, col = blockIdx.x * blockDim.x + threadIdx.x;
    int i = row * cols + col;
    if (row < rows && col < cols)
        c[i] = a[i] + b[i];
}

void matrix_add_2d1d(const float *d_a, const float *d_b, float *d_c, int rows, int cols) {
    if (rows && cols)
        add_2d1d<<<dim3((cols + 63) / 64, rows), 64>>>(d_a, d_b, d_c, rows, cols);
}
