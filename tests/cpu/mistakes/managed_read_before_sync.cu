#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 2048

__host__ __device__ unsigned scramble(unsigned x) {
    for (int k = 0; k < 2000; k++)
        x = x * 1664525u + 1013904223u + (x >> 9);
    return x;
}

__global__ void scramble_all(unsigned *v) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    v[i] = scramble(v[i]);
}

int main(void) {
    static unsigned want[N];
    unsigned *v;
    int bad = 0;
    cudaMallocManaged((void **)&v, N * sizeof(unsigned));
    for (int i = 0; i < N; i++) {
        v[i] = i;
        want[i] = scramble(i);
    }
    scramble_all<<<N / 256, 256>>>(v);
#ifdef FIXED
    cudaDeviceSynchronize();
#endif
    for (int i = 0; i < N; i++)
        bad += v[i] != want[i]; /* <- missing-sync */
    cudaFree(v);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
