#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 300

__global__ void increment(int *v) {
    v[blockIdx.x] += 1;
}

int main(void) {
    int in[N], out[N] = {0}, *d_v, bad = 0;
    for (int i = 0; i < N; i++)
        in[i] = 5 * i;
    cudaMalloc((void **)&d_v, sizeof in);
    cudaMemcpy(d_v, in, sizeof in, cudaMemcpyHostToDevice);
    increment<<<N, 1>>>(d_v);
#ifdef FIXED
    cudaMemcpy(out, d_v, sizeof out, cudaMemcpyDeviceToHost);
#else
    cudaMemcpy(out, d_v, sizeof out, cudaMemcpyHostToDevice); /* <- bad-copy */
#endif
    for (int i = 0; i < N; i++)
        bad += out[i] != in[i] + 1;
    cudaFree(d_v);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
