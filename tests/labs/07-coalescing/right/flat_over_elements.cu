// A thread for each element, whose place comes from a division; the pitch stays in bytes.
#include "lab7.h"

template <typename T> __device__ T &at(T *matrix, size_t pitch, int row, int col) {
    return ((T *)((char *)matrix + col * pitch))[row];
}

__global__ void add(const float *a, const float *b, float *c, int rows, int cols, size_t pitch) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, row = i % rows, col = i / rows;
    if (col < cols)
        at(c, pitch, row, col) = at(a, pitch, row, col) + at(b, pitch, row, col);
}

void add_column_major(const float *d_a, const float *d_b, float *d_c, int rows, int cols, size_t pitch) {
    if (rows && cols)
        add<<<(rows * cols + 99) / 100, 100>>>(d_a, d_b, d_c, rows, cols, pitch);
}
