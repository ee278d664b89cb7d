// A padded tile of 16 in dynamic shared memory, with an element for each thread.
#include "lab11.h"

#define TILE 16
#define STRIDE (TILE + 1)

__global__ void add(const float *a, const float *b, float *c, int rows, int cols) {
    extern __shared__ float tile[];
    int x = threadIdx.x, y = threadIdx.y, top = blockIdx.y * TILE, left = blockIdx.x * TILE;
    if (left + y < cols && top + x < rows)
        tile[y * STRIDE + x] = b[(left + y) * rows + top + x];
    __syncthreads();
    int i = (top + y) * cols + left + x;
    if (top + y < rows && left + x < cols)
        c[i] = a[i] + tile[x * STRIDE + y];
}

void add_transposed(const float *d_a, const float *d_b, float *d_c, int rows, int cols) {
    dim3 grid((cols + TILE - 1) / TILE, (rows + TILE - 1) / TILE);
    if (rows && cols)
        add<<<grid, dim3(TILE, TILE), sizeof(float[TILE][STRIDE])>>>(d_a, d_b, d_c, rows, cols);
}
