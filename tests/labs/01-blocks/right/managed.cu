// Managed memory, one allocation for all, and the host copies by loops.
#include "lab1.h"

#include "cuda_check.h"

__global__ void sum_in_place(int *pairs) {
    pairs[2 * blockIdx.x] += pairs[2 * blockIdx.x + 1];
}

void vector_add(const int *a, const int *b, int *c, int n) {
    if (n < 1)
        return;
    int *pairs;
    CUDA_CHECK(cudaMallocManaged(&pairs, 2 * sizeof(int) * n));
    for (int i = 0; i < n; i++)
        pairs[2 * i] = a[i], pairs[2 * i + 1] = b[i];
    sum_in_place<<<n, 1>>>(pairs);
    CUDA_CHECK(cudaDeviceSynchronize());
    for (int i = 0; i < n; i++)
        c[i] = pairs[2 * i];
    CUDA_CHECK(cudaFree(pairs));
}
