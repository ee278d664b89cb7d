// Lab 3: add two vectors with many blocks of many threads. It has two bugs.
// The handout is handouts/03-threads-and-blocks.md.
#include "lab3.h"

#include "cuda_check.h"

#define THREADS_PER_BLOCK 512

__global__ void add(const int *a, const int *b, int *c, int n) {
    int index = threadIdx.x * blockIdx.x * threadIdx.x;
    if (index < n)
        c[index] = a[index] + b[index];
}

void vector_add(const int *a, const int *b, int *c, int n) {
    if (n == 0)
        return;
    size_t bytes = n * sizeof(int);

    int *d_a, *d_b, *d_c;
    CUDA_CHECK(cudaMalloc(&d_a, bytes));
    CUDA_CHECK(cudaMalloc(&d_b, bytes));
    CUDA_CHECK(cudaMalloc(&d_c, bytes));
    CUDA_CHECK(cudaMemcpy(d_a, a, bytes, cudaMemcpyHostToDevice));
    CUDA_CHECK(cudaMemcpy(d_b, b, bytes, cudaMemcpyHostToDevice));

    int blocks = n / THREADS_PER_BLOCK;
    add<<<blocks, THREADS_PER_BLOCK>>>(d_a, d_b, d_c, n);
    CUDA_CHECK_LAUNCH();

    CUDA_CHECK(cudaMemcpy(c, d_c, bytes, cudaMemcpyDeviceToHost));
    CUDA_CHECK(cudaFree(d_a));
    CUDA_CHECK(cudaFree(d_b));
    CUDA_CHECK(cudaFree(d_c));
}
