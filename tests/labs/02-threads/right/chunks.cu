// Each thread takes one stretch of the vector. It peeks at the error, and prints.
#include "lab2.h"

#include <stdio.h>

__global__ void add(const int *a, const int *b, int *c, int n) {
    int each = (n + blockDim.x - 1) / blockDim.x;
    for (int i = threadIdx.x * each; i < min(n, (int)(threadIdx.x + 1) * each); i++)
        c[i] = a[i] + b[i];
}

void vector_add(const int *a, const int *b, int *c, int n) {
    if (n == 0)
        return;
    size_t bytes = n * sizeof(int);
    int *d_a, *d_b, *d_c;
    cudaMalloc(&d_a, bytes), cudaMalloc(&d_b, bytes), cudaMalloc(&d_c, bytes);
    cudaMemcpy(d_a, a, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_b, b, bytes, cudaMemcpyHostToDevice);
    add<<<1, 96>>>(d_a, d_b, d_c, n);
    printf("launch: %s\n", cudaGetErrorName(cudaPeekAtLastError()));
    cudaMemcpy(c, d_c, bytes, cudaMemcpyDeviceToHost);
    cudaFree(d_a), cudaFree(d_b), cudaFree(d_c);
}
