#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define LAUNCH(kernel, n, ...) kernel<<<((n) + 127) / 128, 128>>>(__VA_ARGS__)

__global__ void axpy(int n, float a, const float *x, float *y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n)
        y[i] += a * x[i];
}

int main(void) {
    int n = 700, bad = 0;
    size_t bytes = n * sizeof(float);
    float *x = (float *)malloc(bytes), *y = (float *)malloc(bytes), *d_x, *d_y;
    for (int i = 0; i < n; i++) {
        x[i] = (float)i;
        y[i] = 1.0f;
    }
    cudaMalloc((void **)&d_x, bytes);
    cudaMalloc((void **)&d_y, bytes);
    cudaMemcpy(d_x, x, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_y, y, bytes, cudaMemcpyHostToDevice);
#ifdef FIXED
    LAUNCH(axpy, n, n, 2.0f, d_x, d_y);
#else
    LAUNCH(axpy, n, n, 2.0f, x, d_y); /* <- host-pointer-on-device */
#endif
    cudaMemcpy(y, d_y, bytes, cudaMemcpyDeviceToHost);
    for (int i = 0; i < n; i++)
        bad += y[i] != 2.0f * i + 1.0f;
    cudaFree(d_x);
    cudaFree(d_y);
    free(x);
    free(y);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
