#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 256

__global__ void multiply(int *v, int by) {
    v[threadIdx.x] *= by;
}

int main(void) {
    int v[N], *d_v, bad = 0;
    for (int i = 0; i < N; i++)
        v[i] = i + 1;
    cudaMalloc((void **)&d_v, sizeof v);
    for (int by = 2; by <= 3; by++) {
        cudaMemcpy(d_v, v, sizeof v, cudaMemcpyHostToDevice); /* <- use-after-free */
        multiply<<<1, N>>>(d_v, by);
        cudaMemcpy(v, d_v, sizeof v, cudaMemcpyDeviceToHost);
#ifdef FIXED
    }
    cudaFree(d_v);
#else
        cudaFree(d_v);
    }
#endif
    for (int i = 0; i < N; i++)
        bad += v[i] != 6 * (i + 1);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
