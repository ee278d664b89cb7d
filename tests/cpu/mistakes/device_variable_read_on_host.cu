#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

__device__ int odd_total = 0;

__global__ void add_odd_ids(void) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i % 2)
        atomicAdd(&odd_total, i);
}

int main(void) {
    int got = 0, want = 0;
    for (int i = 1; i < 256; i += 2)
        want += i;
    add_odd_ids<<<2, 128>>>();
    cudaDeviceSynchronize();
#ifdef FIXED
    cudaMemcpyFromSymbol(&got, odd_total, sizeof got);
#else
    got = odd_total; /* <- device-pointer-on-host */
#endif
    printf("result: %s\n", got != want ? "wrong" : "ok");
    return 0;
}
