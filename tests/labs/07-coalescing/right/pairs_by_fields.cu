// Two rows for each thread, through the fields of a float2.
#include "lab7.h"

__global__ void add(const float *a, const float *b, float *c, int rows, int cols, size_t stride) {
    int row = 2 * (blockIdx.x * blockDim.x + threadIdx.x);
    for (int col = blockIdx.y; col < cols && row < rows; col += gridDim.y) {
        size_t i = col * stride + row;
        if (row + 1 == rows) {
            c[i] = a[i] + b[i];
            continue;
        }
        ((float2 *)(c + i))->x = ((const float2 *)(a + i))->x + ((const float2 *)(b + i))->x;
        ((float2 *)(c + i))->y = ((const float2 *)(a + i))->y + ((const float2 *)(b + i))->y;
    }
}

void add_column_major(const float *a, const float *b, float *c, int rows, int cols, size_t pitch) {
    if (rows && cols)
        add<<<dim3(rows / 256 + 1, min(cols, 1024)), 128>>>(a, b, c, rows, cols, pitch / sizeof(float));
}
