#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 256

__global__ void largest(const int *v, int *out) {
    __shared__ int s[N];
    int t = threadIdx.x;
    s[t] = v[t];
    __syncthreads();
    for (int half = N / 2; half > 0; half /= 2) {
        if (t < half) {
            if (s[t + half] > s[t])
                s[t] = s[t + half];
#ifdef FIXED
        }
        __syncthreads();
#else
            __syncthreads(); /* <- barrier-divergence */
        }
#endif
    }
    if (t == 0)
        *out = s[0];
}

int main(void) {
    int v[N], got = 0, want = 0, *d_v, *d_out;
    for (int i = 0; i < N; i++) {
        v[i] = i * 37 % 1009;
        if (v[i] > want)
            want = v[i];
    }
    cudaMalloc((void **)&d_v, sizeof v);
    cudaMalloc((void **)&d_out, sizeof got);
    cudaMemcpy(d_v, v, sizeof v, cudaMemcpyHostToDevice);
    largest<<<1, N>>>(d_v, d_out);
    cudaMemcpy(&got, d_out, sizeof got, cudaMemcpyDeviceToHost);
    cudaFree(d_v);
    cudaFree(d_out);
    printf("result: %s\n", got != want ? "wrong" : "ok");
    return 0;
}
