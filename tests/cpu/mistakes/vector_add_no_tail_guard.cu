#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 1000

__global__ void add(const int *a, const int *b, int *c, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
#ifdef FIXED
    if (i >= n)
        return;
#endif
    c[i] = a[i] + b[i]; /* <- out-of-bounds */
}

int main(void) {
    static int a[N], b[N], c[N];
    int *d_a, *d_b, *d_c, bad = 0;
    for (int i = 0; i < N; i++) {
        a[i] = i + 1;
        b[i] = 3 * i;
    }
    cudaMalloc((void **)&d_a, sizeof a);
    cudaMalloc((void **)&d_b, sizeof b);
    cudaMalloc((void **)&d_c, sizeof c);
    cudaMemcpy(d_a, a, sizeof a, cudaMemcpyHostToDevice);
    cudaMemcpy(d_b, b, sizeof b, cudaMemcpyHostToDevice);
    add<<<(N + 255) / 256, 256>>>(d_a, d_b, d_c, N);
    cudaMemcpy(c, d_c, sizeof c, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i++)
        bad += c[i] != a[i] + b[i];
    cudaFree(d_a);
    cudaFree(d_b);
    cudaFree(d_c);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
