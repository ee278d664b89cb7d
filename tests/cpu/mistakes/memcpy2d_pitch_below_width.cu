#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define W 30
#define H 20

__global__ void number_cells(int *grid, size_t pitch) {
    int *row = (int *)((char *)grid + blockIdx.x * pitch);
    row[threadIdx.x] = blockIdx.x * W + threadIdx.x + 1;
}

int main(void) {
    static int cells[H * W];
    int *d_cells, bad = 0;
    size_t pitch;
    cudaMallocPitch((void **)&d_cells, &pitch, W * sizeof(int), H);
    number_cells<<<H, W>>>(d_cells, pitch);
#ifdef FIXED
    cudaMemcpy2D(cells, W * sizeof(int), d_cells, pitch, W * sizeof(int), H, cudaMemcpyDeviceToHost);
#else
    cudaMemcpy2D(cells, W, d_cells, pitch, W * sizeof(int), H, cudaMemcpyDeviceToHost); /* <- bad-copy */
#endif
    for (int i = 0; i < H * W; i++)
        bad += cells[i] != i + 1;
    cudaFree(d_cells);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
