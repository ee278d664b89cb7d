// No shared memory: a warp turns 8 x 8 tiles round in its registers. Then a second kernel adds A.
#include "lab11.h"

__global__ void transpose(const float *b, float *c, int rows, int cols) {
    int x = threadIdx.x % 8, y = threadIdx.x / 8, top = blockIdx.y * 8, left = blockIdx.x * 8;
    float held[2];
    for (int half = 0; half < 2; half++) {
        int col = left + 4 * half + y;
        held[half] = col < cols && top + x < rows ? b[col * rows + top + x] : 0;
    }
    for (int half = 0; half < 2; half++) {
        int row = 4 * half + y, lane = x % 4 * 8 + row;
        float low = __shfl_sync(~0U, held[0], lane), high = __shfl_sync(~0U, held[1], lane);
        if (top + row < rows && left + x < cols)
            c[(top + row) * cols + left + x] = x < 4 ? low : high;
    }
}

__global__ void add_to(const float *a, float *c, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        c[i] += a[i];
}

void add_transposed(const float *d_a, const float *d_b, float *d_c, int rows, int cols) {
    if (!rows || !cols)
        return;
    transpose<<<dim3((cols + 7) / 8, (rows + 7) / 8), 32>>>(d_b, d_c, rows, cols);
    add_to<<<(rows * cols + 255) / 256, 256>>>(d_a, d_c, rows * cols);
}
