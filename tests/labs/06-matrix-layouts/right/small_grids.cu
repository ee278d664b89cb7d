// Every layout strides, from a grid of a fixed width.
#include "lab6.h"

__global__ void add_2d2d(const float *a, const float *b, float *c, int rows, int cols) {
    for (int row = blockIdx.y * blockDim.y + threadIdx.y; row < rows; row += gridDim.y * blockDim.y)
        for (int col = blockIdx.x * blockDim.x + threadIdx.x; col < cols; col += gridDim.x * blockDim.x)
            c[row * cols + col] = a[row * cols + col] + b[row * cols + col];
}

void matrix_add_2d2d(const float *d_a, const float *d_b, float *d_c, int rows, int cols) {
    if (rows && cols)
        add_2d2d<<<dim3(4, 3), dim3(10, 5)>>>(d_a, d_b, d_c, rows, cols);
}

__global__ void add_1d1d(const float *a, const float *b, float *c, int rows, int cols) {
    for (int i = threadIdx.x; i < rows * cols; i += blockDim.x)
        c[i] = a[i] + b[i];
}

void matrix_add_1d1d(const float *d_a, const float *d_b, float *d_c, int rows, int cols) {
    if (rows && cols)
        add_1d1d<<<1, 512>>>(d_a, d_b, d_c, rows, cols);
}

__global__ void add_2d1d(const float *a, const float *b, float *c, int rows, int cols) {
    for (int col = blockIdx.x * blockDim.x + threadIdx.x; col < cols && (int)blockIdx.y < rows;
         col += gridDim.x * blockDim.x)
        c[blockIdx.y * cols + col] = a[blockIdx.y * cols + col] + b[blockIdx.y * cols + col];
}

void matrix_add_2d1d(const float *d_a, const float *d_b, float *d_c, int rows, int cols) {
    if (rows && cols)
        add_2d1d<<<dim3(2, rows), 32>>>(d_a, d_b, d_c, rows, cols);
}
