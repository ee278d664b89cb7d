#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 64
#define T 16

__global__ void transpose(const float *in, float *out) {
    __shared__ float tile[T][T + 1];
    int x = threadIdx.x, y = threadIdx.y;
    tile[y][x] = in[(blockIdx.y * T + y) * N + blockIdx.x * T + x];
#ifdef FIXED
    __syncthreads();
#endif
    out[(blockIdx.x * T + y) * N + blockIdx.y * T + x] = tile[x][y]; /* <- race */
}

int main(void) {
    static float in[N * N], out[N * N];
    float *d_in, *d_out;
    int bad = 0;
    for (int i = 0; i < N * N; i++)
        in[i] = (float)(i + 1);
    cudaMalloc((void **)&d_in, sizeof in);
    cudaMalloc((void **)&d_out, sizeof out);
    cudaMemcpy(d_in, in, sizeof in, cudaMemcpyHostToDevice);
    transpose<<<dim3(N / T, N / T), dim3(T, T)>>>(d_in, d_out);
    cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N * N; i++)
        bad += out[i] != in[i % N * N + i / N];
    cudaFree(d_in);
    cudaFree(d_out);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
