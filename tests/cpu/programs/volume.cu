// Three dimensions, arrays as parameters, a table of row pointers, and a symbol's address.
#include "device_launch_parameters.h"
#include <stdio.h>
constexpr int X = 10, Y = 6, Z = 5;
namespace {
__device__ short marks[Z];
}
__global__ void fill(int volume[][Y][X]) {
    dim3 at(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
            blockIdx.z * blockDim.z + threadIdx.z);
    if (at.x < X && at.y < Y && at.z < Z)
        volume[at.z][at.y][at.x] = at.z * 100 + at.y * 10 + at.x;
}
void __global__ pick(int **planes, short *to) {
    to[threadIdx.x] = planes[threadIdx.x][X * Y - 1];
}
static void allocate(void **pointer, size_t bytes) {
    cudaMalloc(pointer, bytes);
}
int main() {
    int(*volume)[Y][X], *planes[Z], **d_planes;
    short *d_marks, got[Z];
    dim3 blockDim(4, 4, 2), gridDim((X + blockDim.x - 1) / blockDim.x, 2, 3);
    cudaMalloc(&volume, Z * sizeof *volume);
    allocate((void **)&d_planes, sizeof planes);
    for (int z = 0; z < Z; z++)
        planes[z] = &volume[z][0][0];
    cudaMemcpy(d_planes, planes, sizeof planes, cudaMemcpyHostToDevice);
    cudaGetSymbolAddress((void **)&d_marks, marks);
    fill<<<gridDim, blockDim>>>(volume);
    pick<<<1, Z>>>(d_planes, d_marks);
    cudaMemcpy(got, d_marks, sizeof got, cudaMemcpyDeviceToHost);
    printf("%d %d\n", got[0], got[Z - 1]);
    cudaFree(volume);
    cudaFree(d_planes);
}
