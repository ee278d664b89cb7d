#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define ROWS 6
#define COLS 32

__global__ void flatten(int **m, int *flat) {
    int r = blockIdx.x, c = threadIdx.x;
    flat[r * COLS + c] = m[r][c]; /* <- host-pointer-on-device */
}

int main(void) {
    int *rows[ROWS], *d_rows[ROWS], flat[ROWS * COLS] = {0}, **d_m, *d_flat, bad = 0;
    for (int r = 0; r < ROWS; r++) {
        rows[r] = (int *)malloc(COLS * sizeof(int));
        for (int c = 0; c < COLS; c++)
            rows[r][c] = 100 * r + c + 1;
        cudaMalloc((void **)&d_rows[r], COLS * sizeof(int));
        cudaMemcpy(d_rows[r], rows[r], COLS * sizeof(int), cudaMemcpyHostToDevice);
    }
    cudaMalloc((void **)&d_m, sizeof rows);
    cudaMalloc((void **)&d_flat, sizeof flat);
#ifdef FIXED
    cudaMemcpy(d_m, d_rows, sizeof d_rows, cudaMemcpyHostToDevice);
#else
    cudaMemcpy(d_m, rows, sizeof rows, cudaMemcpyHostToDevice);
#endif
    flatten<<<ROWS, COLS>>>(d_m, d_flat);
    cudaMemcpy(flat, d_flat, sizeof flat, cudaMemcpyDeviceToHost);
    for (int i = 0; i < ROWS * COLS; i++)
        bad += flat[i] != rows[i / COLS][i % COLS];
    for (int r = 0; r < ROWS; r++) {
        cudaFree(d_rows[r]);
        free(rows[r]);
    }
    cudaFree(d_m);
    cudaFree(d_flat);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
