// The textbook's transpose into a temporary, and then a vector sum.
#include "lab11.h"

__global__ void transpose(const float *in, float *out, int height, int width) {
    __shared__ float tile[32][33];
    int x = blockIdx.x * 32 + threadIdx.x, y = blockIdx.y * 32 + threadIdx.y;
    for (int j = 0; j < 32; j += 4)
        if (x < width && y + j < height)
            tile[threadIdx.x][threadIdx.y + j] = in[(y + j) * width + x];
    __syncthreads();
    x = blockIdx.y * 32 + threadIdx.x, y = blockIdx.x * 32 + threadIdx.y;
    for (int j = 0; j < 32; j += 4)
        if (x < height && y + j < width)
            out[(y + j) * height + x] = tile[threadIdx.y + j][threadIdx.x];
}

__global__ void add(const float *a, const float *b, float *c, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        c[i] = a[i] + b[i];
}

void add_transposed(const float *d_a, const float *d_b, float *d_c, int rows, int cols) {
    int n = rows * cols;
    float *d_turned;
    if (n == 0 || cudaMalloc(&d_turned, n * sizeof(float)) != cudaSuccess)
        return;
    transpose<<<dim3((rows + 31) / 32, (cols + 31) / 32), dim3(32, 4)>>>(d_b, d_turned, cols, rows);
    add<<<(n + 255) / 256, 256>>>(d_a, d_turned, d_c, n);
    cudaFree(d_turned);
}
