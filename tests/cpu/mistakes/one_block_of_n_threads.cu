#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 2000

__global__ void add_index(int *v, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        v[i] += i;
}

int main(void) {
    static int v[N];
    int *d_v, bad = 0;
    for (int i = 0; i < N; i++)
        v[i] = 10;
    cudaMalloc((void **)&d_v, sizeof v);
    cudaMemcpy(d_v, v, sizeof v, cudaMemcpyHostToDevice);
#ifdef FIXED
    add_index<<<(N + 255) / 256, 256>>>(d_v, N);
#else
    add_index<<<1, N>>>(d_v, N); /* <- bad-launch */
#endif
    cudaMemcpy(v, d_v, sizeof v, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i++)
        bad += v[i] != 10 + i;
    cudaFree(d_v);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
