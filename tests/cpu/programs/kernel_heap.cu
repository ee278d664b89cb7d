// malloc, assert, recursion and printf in kernels.
#include <assert.h>
#include <stdio.h>
__device__ int *rows[4];
__device__ __noinline__ int fibonacci(int n) {
    return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}
__global__ void make_rows() {
    __shared__ int *row;
    if (threadIdx.x == 0)
        rows[blockIdx.x] = row = (int *)malloc(blockDim.x * sizeof(int));
    __syncthreads();
    assert(row != NULL);
    int *scratch = new int[2]{(int)blockIdx.x, fibonacci(threadIdx.x)};
    row[threadIdx.x] = scratch[0] + scratch[1];
    delete[] scratch;
}
__global__ void print_rows() {
    const char *names[] = {"zero", "one", "two", "three"};
    static int launches;
    for (int r = 0; r < 4; r++) {
        printf("%-5s %3d %5.1f <<<%c>>>\n", names[r], rows[r][9], r / 2.f, 'a' + launches++);
        free(rows[r]);
    }
}
int main() {
    cudaDeviceSetLimit(cudaLimitMallocHeapSize, 16 << 20);
    make_rows<<<4, 10>>>();
    print_rows<<<1, 1>>>();
    printf("the host comes first\n");
    return cudaDeviceSynchronize();
}
