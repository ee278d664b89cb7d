// Launches over pieces that an int can index, and a sum that copies a and then adds b in place.
#include "lab5.h"

#define PIECE 1000000000

__global__ void ramp(int *v, int count, int phase, int period) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        v[i] = ((long)i + phase) % period;
}

__global__ void add_to(int *c, const int *b, int count) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < count)
        c[i] += b[i];
}

void fill_ramp(int *d_v, size_t n, int period) {
    for (size_t done = 0; done < n; done += PIECE) {
        int count = n - done < PIECE ? n - done : PIECE;
        ramp<<<(count + 191) / 192, 192>>>(d_v + done, count, done % period, period);
    }
}

void add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    cudaMemcpy(d_c, d_a, n * sizeof *d_c, cudaMemcpyDeviceToDevice);
    for (size_t done = 0; done < n; done += PIECE) {
        int count = n - done < PIECE ? n - done : PIECE;
        add_to<<<(count + 1023) / 1024, 1024>>>(d_c + done, d_b + done, count);
    }
}

float time_add_big(const int *d_a, const int *d_b, int *d_c, size_t n) {
    cudaEvent_t start, stop;
    float ms = 0;
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    cudaEventRecord(start);
    add_big(d_a, d_b, d_c, n);
    cudaEventRecord(stop);
    cudaDeviceSynchronize();
    cudaEventElapsedTime(&ms, start, stop);
    cudaEventDestroy(start);
    cudaEventDestroy(stop);
    return ms;
}
