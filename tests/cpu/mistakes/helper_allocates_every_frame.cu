#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 256

__global__ void shade(int *pixels, int frame) {
    pixels[threadIdx.x] = (threadIdx.x + frame) % 256;
}

static void draw(int *pixels, int frame) {
    int *d_pixels;
    cudaMalloc((void **)&d_pixels, N * sizeof(int)); /* <- leak */
    shade<<<1, N>>>(d_pixels, frame);
    cudaMemcpy(pixels, d_pixels, N * sizeof(int), cudaMemcpyDeviceToHost);
#ifdef FIXED
    cudaFree(d_pixels);
#endif
}

int main(void) {
    int pixels[N] = {0}, bad = 0;
    for (int frame = 0; frame < 20; frame++) {
        draw(pixels, frame);
        for (int i = 0; i < N; i++)
            bad += pixels[i] != (i + frame) % 256;
    }
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
