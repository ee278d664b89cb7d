// Whole blocks go to the device, four ints to a thread, and the host does what is left.
#include "lab3.h"

__global__ void add(const int *a, const int *b, int *c, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    int4 x = ((const int4 *)a)[i], y = ((const int4 *)b)[i];
    if (i < n)
        ((int4 *)c)[i] = make_int4(x.x + y.x, x.y + y.y, x.z + y.z, x.w + y.w);
}

void vector_add(const int *a, const int *b, int *c, int n) {
    if (n == 0)
        return;
    size_t bytes = n * sizeof(int);
    int *d_a, *d_b, *d_c;
    cudaMalloc(&d_a, bytes), cudaMalloc(&d_b, bytes), cudaMalloc(&d_c, bytes);
    cudaMemcpy(d_a, a, bytes, cudaMemcpyHostToDevice);
    cudaMemcpy(d_b, b, bytes, cudaMemcpyHostToDevice);
    int whole = n / 1024 * 1024;
    if (whole)
        add<<<whole / 1024, 256>>>(d_a, d_b, d_c, n);
    cudaMemcpy(c, d_c, whole * sizeof(int), cudaMemcpyDeviceToHost);
    for (int i = whole; i < n; i++)
        c[i] = a[i] + b[i];
    cudaFree(d_a), cudaFree(d_b), cudaFree(d_c);
}
