#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

__global__ void count_multiples(int *count, int of) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i % of == 0)
        atomicAdd(count, 1);
}

int main(void) {
    int *d_count, count = 0, want = 0;
    for (int i = 0; i < 512; i++)
        want += i % 7 == 0;
    cudaMalloc((void **)&d_count, sizeof(int));
    cudaMemset(d_count, 0, sizeof(int));
    count_multiples<<<4, 128>>>(d_count, 7);
    cudaDeviceSynchronize();
#ifdef FIXED
    cudaMemcpy(&count, d_count, sizeof(int), cudaMemcpyDeviceToHost);
#else
    count = *d_count; /* <- device-pointer-on-host */
#endif
    printf("multiples of 7: %d\n", count);
    cudaFree(d_count);
    printf("result: %s\n", count != want ? "wrong" : "ok");
    return 0;
}
