#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

template <typename T> __global__ void scale(T *v, T factor, size_t n) {
    size_t step = (size_t)gridDim.x * blockDim.x;
    for (size_t i = (size_t)blockIdx.x * blockDim.x + threadIdx.x; i < n; i += step)
        v[i] *= factor; /* <- out-of-bounds */
}

int main(void) {
    const size_t n = 2048;
#ifdef FIXED
    size_t size = n * sizeof(double);
#else
    size_t size = n;
#endif
    double *v = (double *)malloc(n * sizeof(double)), *d_v;
    int bad = 0;
    for (size_t i = 0; i < n; i++)
        v[i] = i + 1.0;
    cudaMalloc((void **)&d_v, size);
    cudaMemcpy(d_v, v, size, cudaMemcpyHostToDevice);
    scale<double><<<4, 128>>>(d_v, 0.5, n);
    cudaMemcpy(v, d_v, size, cudaMemcpyDeviceToHost);
    for (size_t i = 0; i < n; i++)
        bad += v[i] != (i + 1.0) * 0.5;
    cudaFree(d_v);
    free(v);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
