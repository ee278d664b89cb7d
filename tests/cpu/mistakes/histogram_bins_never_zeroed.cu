#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define N 4000
#define BINS 10

__global__ void tally(const int *marks, int *bins, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        atomicAdd(&bins[marks[i] / 10], 1); /* <- uninitialized */
}

int main(void) {
    static int marks[N];
    int bins[BINS] = {0}, want[BINS] = {0}, *d_marks, *d_bins, bad = 0;
    for (int i = 0; i < N; i++) {
        marks[i] = i * i % 100;
        want[marks[i] / 10]++;
    }
    cudaMalloc((void **)&d_marks, sizeof marks);
    cudaMalloc((void **)&d_bins, sizeof bins);
    cudaMemcpy(d_marks, marks, sizeof marks, cudaMemcpyHostToDevice);
#ifdef FIXED
    cudaMemset(d_bins, 0, sizeof bins);
#endif
    tally<<<(N + 255) / 256, 256>>>(d_marks, d_bins, N);
    cudaMemcpy(bins, d_bins, sizeof bins, cudaMemcpyDeviceToHost);
    for (int b = 0; b < BINS; b++)
        bad += bins[b] != want[b];
    cudaFree(d_marks);
    cudaFree(d_bins);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
