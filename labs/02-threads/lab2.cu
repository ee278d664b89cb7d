// Lab 2: add two vectors with one block of threads. The handout is handouts/02-threads.md.
#include "lab2.h"

#include "cuda_check.h"

__global__ void add(const int *a, const int *b, int *c, int n) {
    int index = threadIdx.x; // TODO: cover any n, however many threads the block has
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

    // TODO: this works for ./lab2 1024, but not for ./lab2. Ask CUDA why.
    add<<<1, n>>>(d_a, d_b, d_c, n);

    CUDA_CHECK(cudaMemcpy(c, d_c, bytes, cudaMemcpyDeviceToHost));
    CUDA_CHECK(cudaFree(d_a));
    CUDA_CHECK(cudaFree(d_b));
    CUDA_CHECK(cudaFree(d_c));
}
