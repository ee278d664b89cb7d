#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 128

typedef struct {
    int *host, *device;
} Buffer;

__global__ void countdown(int *v) {
    v[threadIdx.x] = N - threadIdx.x;
}

static void release(Buffer *b) {
    free(b->host);
    cudaFree(b->device); /* <- bad-free */
}

int main(void) {
    Buffer b;
    int bad = 0;
    b.host = (int *)calloc(N, sizeof(int));
    cudaMalloc((void **)&b.device, N * sizeof(int));
    countdown<<<1, N>>>(b.device);
    cudaMemcpy(b.host, b.device, N * sizeof(int), cudaMemcpyDeviceToHost);
#ifndef FIXED
    cudaFree(b.device);
#endif
    for (int i = 0; i < N; i++)
        bad += b.host[i] != N - i;
    release(&b);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
