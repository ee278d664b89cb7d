// Lets C++ destructors free one allocation, and adds in place.
#include "lab4.h"

#define THREADS_PER_BLOCK 256

__global__ void add(const int *a, const int *b, int *c, int n) {
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < n)
        c[index] = a[index] + b[index];
}

struct device_ints {
    int *at = NULL;
    ~device_ints() {
        cudaFree(at);
    }
};

cudaError_t checked_add(const int *a, const int *b, int *c, int n) {
    if (n == 0)
        return cudaSuccess;
    device_ints d;
    size_t bytes = n * sizeof(int);
    if (cudaError_t error = cudaMalloc(&d.at, 2 * bytes))
        return error;
    if (cudaError_t error = cudaMemcpy(d.at, a, bytes, cudaMemcpyDefault))
        return error;
    if (cudaError_t error = cudaMemcpy(d.at + n, b, bytes, cudaMemcpyDefault))
        return error;
    add<<<n / THREADS_PER_BLOCK + 1, THREADS_PER_BLOCK>>>(d.at, d.at + n, d.at, n);
    if (cudaError_t error = cudaPeekAtLastError())
        return error;
    return cudaMemcpy(c, d.at, bytes, cudaMemcpyDefault);
}
