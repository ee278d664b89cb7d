// Managed memory from a loop, and no goto: each step runs only if all is well so far.
#include "lab4.h"

#include <string.h>

#define THREADS_PER_BLOCK 256

__global__ void add(const int *a, const int *b, int *c, int n) {
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < n)
        c[index] = a[index] + b[index];
}

cudaError_t checked_add(const int *a, const int *b, int *c, int n) {
    int *arrays[3] = {}, made = 0;
    size_t bytes = n * sizeof(int);
    cudaError_t error = cudaSuccess;
    while (n && made < 3 && !(error = cudaMallocManaged(&arrays[made], bytes)))
        made++;
    if (made == 3) {
        memcpy(arrays[0], a, bytes);
        memcpy(arrays[1], b, bytes);
        add<<<(n + 99) / 100, 100>>>(arrays[0], arrays[1], arrays[2], n);
        if (!(error = cudaGetLastError()) && !(error = cudaDeviceSynchronize()))
            memcpy(c, arrays[2], bytes);
    }
    while (made > 0)
        cudaFree(arrays[--made]);
    return error;
}
