// The matrix in constant memory, one allocation, and a small grid that loops over the results.
#include "lab8.h"

__constant__ float weights[16];

__global__ void multiply(const float *in, float *out, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
        const float *row = &weights[i % 4 * 4], *vector = &in[i - i % 4];
        out[i] = row[3] * vector[3] + row[2] * vector[2] + row[1] * vector[1] + row[0] * vector[0];
    }
}

cudaError_t transform(const float *vectors, int count, const float *matrix, float *out) {
    int n = 4 * count;
    float *d_both;
    if (n == 0)
        return cudaSuccess;
    if (cudaMalloc(&d_both, 2 * sizeof(float) * n) != cudaSuccess)
        return cudaGetLastError();
    cudaMemcpyToSymbol(weights, matrix, sizeof weights);
    cudaMemcpy(d_both, vectors, sizeof(float) * n, cudaMemcpyHostToDevice);
    multiply<<<100, 100>>>(d_both, d_both + n, n);
    cudaMemcpy(out, d_both + n, sizeof(float) * n, cudaMemcpyDeviceToHost);
    cudaFree(d_both);
    return cudaGetLastError();
}
