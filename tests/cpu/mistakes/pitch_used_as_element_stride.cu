#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define W 50
#define H 40

__global__ void paint_ramp(float *img, size_t pitch) {
    int x = blockIdx.x * blockDim.x + threadIdx.x;
    int y = blockIdx.y * blockDim.y + threadIdx.y;
    if (x >= W || y >= H)
        return;
#ifdef FIXED
    float *row = (float *)((char *)img + y * pitch);
#else
    float *row = img + y * pitch;
#endif
    row[x] = (float)(x + y + 1); /* <- out-of-bounds */
}

int main(void) {
    static float img[H][W];
    float *d_img;
    size_t pitch, row_bytes = W * sizeof(float);
    int bad = 0;
    cudaMallocPitch((void **)&d_img, &pitch, row_bytes, H);
    cudaMemcpy2D(d_img, pitch, img, row_bytes, row_bytes, H, cudaMemcpyHostToDevice);
    dim3 block(16, 16), grid((W + 15) / 16, (H + 15) / 16);
    paint_ramp<<<grid, block>>>(d_img, pitch);
    cudaMemcpy2D(img, row_bytes, d_img, pitch, row_bytes, H, cudaMemcpyDeviceToHost);
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            bad += img[y][x] != (float)(x + y + 1);
    cudaFree(d_img);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
