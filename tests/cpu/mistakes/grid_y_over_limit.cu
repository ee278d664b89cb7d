#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define ROWS 70000

__global__ void stamp_rows(int *column, int rows) {
    for (int r = blockIdx.y; r < rows; r += gridDim.y)
        column[r] = r + 1;
}

int main(void) {
    static int column[ROWS];
    int *d_column, bad = 0;
    cudaMalloc((void **)&d_column, sizeof column);
    cudaMemset(d_column, 0, sizeof column);
#ifdef FIXED
    dim3 grid(1, 1024);
#else
    dim3 grid(1, ROWS);
#endif
    stamp_rows<<<grid, 1>>>(d_column, ROWS); /* <- bad-launch */
    cudaMemcpy(column, d_column, sizeof column, cudaMemcpyDeviceToHost);
    for (int r = 0; r < ROWS; r++)
        bad += column[r] != r + 1;
    cudaFree(d_column);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
