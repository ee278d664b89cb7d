#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define ROWS 8
#define COLS 128

__global__ void row_sums(const int *m, int *sums) {
    int value = m[blockIdx.x * COLS + threadIdx.x];
#ifdef FIXED
    atomicAdd(&sums[blockIdx.x], value);
#else
    sums[blockIdx.x] += value; /* <- race */
#endif
}

int main(void) {
    int m[ROWS * COLS], sums[ROWS] = {0}, want[ROWS] = {0}, *d_m, *d_sums, bad = 0;
    for (int i = 0; i < ROWS * COLS; i++) {
        m[i] = i % 11 + 1;
        want[i / COLS] += m[i];
    }
    cudaMalloc((void **)&d_m, sizeof m);
    cudaMalloc((void **)&d_sums, sizeof sums);
    cudaMemcpy(d_m, m, sizeof m, cudaMemcpyHostToDevice);
    cudaMemset(d_sums, 0, sizeof sums);
    row_sums<<<ROWS, COLS>>>(d_m, d_sums);
    cudaMemcpy(sums, d_sums, sizeof sums, cudaMemcpyDeviceToHost);
    for (int r = 0; r < ROWS; r++)
        bad += sums[r] != want[r];
    cudaFree(d_m);
    cudaFree(d_sums);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
