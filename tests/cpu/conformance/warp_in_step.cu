// The sum and the scan of older books, in which a warp's lanes rely on `volatile` alone.
#include <stdio.h>
__device__ void last_warp(volatile int *s, int t) {
    s[t] += s[t + 32];
    s[t] += s[t + 16];
    s[t] += s[t + 8];
    s[t] += s[t + 4];
    s[t] += s[t + 2];
    s[t] += s[t + 1];
}
__global__ void sum(int *out) {
    __shared__ int s[64];
    s[threadIdx.x] = threadIdx.x + blockIdx.x;
    __syncthreads();
    if (threadIdx.x < 32)
        last_warp(s, threadIdx.x);
    if (threadIdx.x == 0)
        out[blockIdx.x] = s[0];
}
__global__ void scan(volatile int *v) {
    int lane = threadIdx.x % 32, i = threadIdx.x;
    v[i] = i;
    for (int d = 1; d < 32; d *= 2)
        if (lane >= d)
            v[i] = v[i - d] + v[i];
}
int main() {
    int *v;
    cudaMallocManaged(&v, 66 * sizeof *v);
    sum<<<2, 64>>>(v + 64);
    scan<<<1, 64>>>(v);
    cudaDeviceSynchronize();
    printf("%d %d %d %d %d\n", v[64], v[65], v[5], v[31], v[63]);
    cudaFree(v);
}
