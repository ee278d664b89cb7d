// std::min in a kernel, a list in braces, and a printf with no #include: both compilers must take them.
#include "lab3.h"

#include <algorithm>

__global__ void add(const int *a, const int *b, int *c, int n) {
    int first = 2 * (blockIdx.x * blockDim.x + threadIdx.x);
    for (int i = first; i < std::min(first + 2, n); i++)
        c[i] = a[i] + b[i];
}

void vector_add(const int *a, const int *b, int *c, int n) {
    size_t bytes = n * sizeof(int);
    int *d_a = NULL, *d_b = NULL, *d_c = NULL;
    for (int **pointer : {&d_a, &d_b, &d_c})
        cudaMalloc(pointer, bytes);
    cudaMemcpy(d_a, a, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_b, b, bytes, cudaMemcpyHostToDevice);
    add<<<n / 512 + 1, 256>>>(d_a, d_b, d_c, n);
    printf("%s\n", cudaGetErrorName(cudaMemcpy(c, d_c, bytes, cudaMemcpyDeviceToHost)));
    for (int *pointer : {d_a, d_b, d_c})
        cudaFree(pointer);
}
