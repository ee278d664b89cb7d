// Works in place in managed memory, padded to whole blocks so that it needs no guard.
#include "lab8.h"

#include <string.h>

__device__ float dot(float4 a, float4 b) {
    return fmaf(a.x, b.x, fmaf(a.y, b.y, fmaf(a.z, b.z, a.w * b.w)));
}

__global__ void multiply(float4 *vectors, float4 row0, float4 row1, float4 row2, float4 row3) {
    float4 v = vectors[blockIdx.x * blockDim.x + threadIdx.x];
    vectors[blockIdx.x * blockDim.x + threadIdx.x] =
        make_float4(dot(row0, v), dot(row1, v), dot(row2, v), dot(row3, v));
}

cudaError_t transform(const float *vectors, int count, const float *matrix, float *out) {
    int blocks = count / 128 + 1;
    float4 *shared, rows[4];
    memcpy(rows, matrix, sizeof rows);
    cudaError_t error = cudaMallocManaged(&shared, sizeof(float4[128]) * blocks);
    if (error != cudaSuccess)
        return error;
    memset(shared, 0, sizeof(float4[128]) * blocks);
    memcpy(shared, vectors, sizeof(float4) * count);
    multiply<<<blocks, 128>>>(shared, rows[0], rows[1], rows[2], rows[3]);
    error = cudaDeviceSynchronize();
    memcpy(out, shared, sizeof(float4) * count);
    cudaFree(shared);
    return error;
}
