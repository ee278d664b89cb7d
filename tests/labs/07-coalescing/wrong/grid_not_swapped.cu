// Swaps the kernel's x and y, but not the grid's.
#include "lab7.h"

#include "cuda_check.h"

__global__ void add(const float *a, const float *b, float *c, int rows, int cols, size_t pitch) {
    int row = blockIdx.x * blockDim.x + threadIdx.x;
    int col = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < rows && col < cols) {
        size_t index = col * (pitch / sizeof(float)) + row;
        c[index] = a[index] + b[index];
    }
}

void add_column_major(const float *d_a, const float *d_b, float *d_c, int rows, int cols, size_t pitch) {
    if (rows == 0 || cols == 0)
        return;
    dim3 block(32, 32);
    dim3 grid((cols - 1) / block.x + 1, (rows - 1) / block.y + 1);
    add<<<grid, block>>>(d_a, d_b, d_c, rows, cols, pitch);
    CUDA_CHECK_LAUNCH();
}
// Diagnosis: squares-only, 8/10
