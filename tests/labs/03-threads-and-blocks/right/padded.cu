// Pads the buffers to whole blocks and clears them, so that it needs no guard. Works in place.
#include "lab3.h"

#include "cuda_check.h"

__global__ void add(int *sums, const int *b) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    sums[i] += b[i];
}

void vector_add(const int *a, const int *b, int *c, int n) {
    if (n == 0)
        return;
    size_t padded = (n + 127) / 128 * 128;
    int *d;
    CUDA_CHECK(cudaMalloc(&d, 2 * padded * sizeof(int)));
    CUDA_CHECK(cudaMemset(d, 0, 2 * padded * sizeof(int)));
    CUDA_CHECK(cudaMemcpy(d, a, n * sizeof(int), cudaMemcpyDefault));
    CUDA_CHECK(cudaMemcpy(d + padded, b, n * sizeof(int), cudaMemcpyDefault));
    add<<<padded / 128, 128>>>(d, d + padded);
    CUDA_CHECK(cudaMemcpy(c, d, n * sizeof(int), cudaMemcpyDefault));
    CUDA_CHECK(cudaFree(d));
}
