// Lab 8: multiply many vectors by a 4 x 4 matrix. It looks finished, and has five bugs.
// The handout is handouts/08-bug-hunt.md.
#include "lab8.h"

#include <stdlib.h>

__global__ void multiply(const float *vectors, const float *matrix, float *out) {
    int v = blockIdx.x * blockDim.x + threadIdx.x;
    for (int row = 0; row < 4; row++)
        for (int col = 0; col < 4; col++)
            out[4 * v + row] = matrix[4 * row + col] * vectors[4 * v + row];
}

cudaError_t transform(const float *vectors, int count, const float *matrix, float *out) {
    if (count == 0)
        return cudaSuccess;
    size_t bytes = count * sizeof(float[4]), matrix_bytes = sizeof(float[4][4]);
    float *d_vectors = (float *)malloc(bytes);
    float *d_matrix = (float *)malloc(matrix_bytes);
    float *d_out = (float *)malloc(bytes);

    // Each step runs only if all went well so far.
    cudaError_t error = cudaMalloc(&d_vectors, bytes);
    if (error == cudaSuccess)
        error = cudaMalloc(&d_matrix, matrix_bytes);
    if (error == cudaSuccess)
        error = cudaMalloc(&d_out, bytes);
    if (error == cudaSuccess)
        error = cudaMemcpy(d_matrix, matrix, matrix_bytes, cudaMemcpyHostToDevice);
    if (error == cudaSuccess)
        error = cudaMemcpy(d_vectors, vectors, count * sizeof(float), cudaMemcpyHostToDevice);
    if (error == cudaSuccess) {
        multiply<<<100, 1000>>>(d_vectors, d_matrix, d_out);
        error = cudaGetLastError();
    }
    if (error == cudaSuccess)
        error = cudaMemcpy(out, d_out, count * sizeof(float), cudaMemcpyDeviceToHost);

    cudaFree(d_vectors);
    cudaFree(d_matrix);
    cudaFree(d_out);
    return error;
}
// Diagnosis: sum-overwritten, 0/10
