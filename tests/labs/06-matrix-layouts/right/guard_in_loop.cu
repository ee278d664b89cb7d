// In 1d1d the guard is inside the loop, so a thousand idle threads walk down every row too.
#include "lab6.h"

__global__ void by_element(const float *a, const float *b, float *c, int rows, int cols) {
    size_t col = blockIdx.x * blockDim.x + threadIdx.x, row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < rows && col < cols)
        c[row * cols + col] = a[row * cols + col] + b[row * cols + col];
}

__global__ void by_column(const float *a, const float *b, float *c, int rows, int cols) {
    size_t col = blockIdx.x * blockDim.x + threadIdx.x;
    for (size_t row = 0; row < rows; row++)
        if (col < cols)
            c[row * cols + col] = a[row * cols + col] + b[row * cols + col];
}

void matrix_add_2d2d(const float *a, const float *b, float *c, int rows, int cols) {
    by_element<<<dim3(cols / 8 + 1, rows / 8 + 1), dim3(8, 8)>>>(a, b, c, rows, cols);
}

void matrix_add_1d1d(const float *a, const float *b, float *c, int rows, int cols) {
    by_column<<<cols / 1024 + 1, 1024>>>(a, b, c, rows, cols);
}

void matrix_add_2d1d(const float *a, const float *b, float *c, int rows, int cols) {
    if (rows)
        by_element<<<dim3(cols / 32 + 1, rows), 32>>>(a, b, c, rows, cols);
}
