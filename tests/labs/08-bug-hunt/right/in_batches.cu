// Keeps the fixed launch and calls it for batch after batch, through a host buffer that it frees.
#include "lab8.h"

#include <stdlib.h>
#include <string.h>

#define BATCH 100000

__global__ void multiply(const float *vectors, int count, const float *matrix, float *out) {
    int v = blockIdx.x * blockDim.x + threadIdx.x;
    for (int row = 0; row < 4 && v < count; row++) {
        float sum = 0;
        for (int col = 0; col < 4; col++)
            sum += matrix[4 * row + col] * vectors[4 * v + col];
        out[4 * v + row] = sum;
    }
}

cudaError_t transform(const float *vectors, int count, const float *matrix, float *out) {
    float *d_all, *staged = (float *)malloc(sizeof(float[BATCH][4]));
    cudaMalloc(&d_all, sizeof(float[2 * BATCH + 4][4]));
    float *d_out = d_all + 4 * BATCH, *d_matrix = d_out + 4 * BATCH;
    cudaMemcpy(d_matrix, matrix, sizeof(float[4][4]), cudaMemcpyHostToDevice);
    for (int first = 0; first < count; first += BATCH) {
        int some = count - first < BATCH ? count - first : BATCH;
        cudaMemcpy(d_all, vectors + 4 * first, some * sizeof(float[4]), cudaMemcpyHostToDevice);
        multiply<<<100, 1000>>>(d_all, some, d_matrix, d_out);
        cudaMemcpy(staged, d_out, some * sizeof(float[4]), cudaMemcpyDeviceToHost);
        memcpy(out + 4 * first, staged, some * sizeof(float[4]));
    }
    free(staged);
    cudaFree(d_all);
    return cudaGetLastError();
}
