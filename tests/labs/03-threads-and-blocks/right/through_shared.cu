// Each block sums into shared memory, and its first thread writes that out.
#include "lab3.h"

__global__ void add(const int *a, const int *b, int *c, int n) {
    __shared__ int sums[64];
    int first = blockIdx.x * 64, i = first + threadIdx.x;
    if (i < n)
        sums[threadIdx.x] = a[i] + b[i];
    __syncthreads();
    for (int k = 0; threadIdx.x == 0 && k < 64 && first + k < n; k++)
        c[first + k] = sums[k];
}

void vector_add(const int *a, const int *b, int *c, int n) {
    if (n == 0)
        return;
    size_t bytes = n * sizeof(int);
    int *d_a, *d_b, *d_c;
    cudaMalloc(&d_a, bytes), cudaMalloc(&d_b, bytes), cudaMalloc(&d_c, bytes);
    cudaMemcpy(d_a, a, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_b, b, bytes, cudaMemcpyHostToDevice);
    add<<<(n + 63) / 64, 64>>>(d_a, d_b, d_c, n);
    cudaMemcpy(c, d_c, bytes, cudaMemcpyDeviceToHost);
    cudaFree(d_a), cudaFree(d_b), cudaFree(d_c);
}
