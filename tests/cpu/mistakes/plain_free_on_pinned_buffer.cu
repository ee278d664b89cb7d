#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 512

__global__ void remainders(int *v, int divisor) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    v[i] = i % divisor;
}

int main(void) {
    int *pinned, *d_v, bad = 0;
    cudaMallocHost((void **)&pinned, N * sizeof(int));
    cudaMalloc((void **)&d_v, N * sizeof(int));
    remainders<<<N / 128, 128>>>(d_v, 17);
    cudaMemcpy(pinned, d_v, N * sizeof(int), cudaMemcpyDeviceToHost);
    for (int i = 0; i < N; i++)
        bad += pinned[i] != i % 17;
    cudaFree(d_v);
#ifdef FIXED
    cudaFreeHost(pinned);
#else
    free(pinned); /* <- bad-free */
#endif
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
