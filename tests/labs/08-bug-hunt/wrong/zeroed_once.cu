// Four bugs are mended, but the sum is zeroed before the loop over the rows, and not in it.
#include "lab8.h"

__global__ void multiply(const float *vectors, int count, const float *matrix, float *out) {
    int index = blockIdx.x * blockDim.x + threadIdx.x;
    float sum = 0;
    for (int row = 0; row < 4 && index < count; row++) {
        for (int col = 0; col < 4; col++)
            sum += matrix[4 * row + col] * vectors[4 * index + col];
        out[4 * index + row] = sum;
    }
}

cudaError_t transform(const float *vectors, int count, const float *matrix, float *out) {
    if (count == 0)
        return cudaSuccess;
    size_t floats = 4 * (size_t)count;
    float *d_all;
    cudaMalloc(&d_all, (2 * floats + 16) * sizeof(float));
    cudaMemcpy(d_all, matrix, 16 * sizeof(float), cudaMemcpyHostToDevice);
    cudaMemcpy(d_all + 16, vectors, floats * sizeof(float), cudaMemcpyHostToDevice);
    multiply<<<count / 256 + 1, 256>>>(d_all + 16, count, d_all, d_all + 16 + floats);
    cudaMemcpy(out, d_all + 16 + floats, floats * sizeof(float), cudaMemcpyDeviceToHost);
    return cudaFree(d_all);
}
// Diagnosis: sum-carried, 8/10
