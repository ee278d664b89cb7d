#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 256

__global__ void running_total(int *v) {
    __shared__ int s[N];
    int t = threadIdx.x;
    s[t] = v[t];
    __syncthreads();
    for (int gap = 1; gap < N; gap *= 2) {
#ifdef FIXED
        int left = t >= gap ? s[t - gap] : 0;
        __syncthreads();
        s[t] += left;
#else
        if (t >= gap)
            s[t] += s[t - gap]; /* <- race */
#endif
        __syncthreads();
    }
    v[t] = s[t];
}

int main(void) {
    int v[N], *d_v, run = 0, bad = 0;
    for (int i = 0; i < N; i++)
        v[i] = i % 9 + 1;
    cudaMalloc((void **)&d_v, sizeof v);
    cudaMemcpy(d_v, v, sizeof v, cudaMemcpyHostToDevice);
    running_total<<<1, N>>>(d_v);
    cudaMemcpy(v, d_v, sizeof v, cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i++) {
        run += i % 9 + 1;
        bad += v[i] != run;
    }
    cudaFree(d_v);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
