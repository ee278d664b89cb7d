// The runtime sets up the context and the memory, and the driver loads and launches a kernel that
// stages its sums in shared memory.
#include "lab9.h"

#include "cuda_check.h"

#define THREADS 128

__device__ float sum_of(float x, float y) {
    return x + y;
}

extern "C" __global__ void vadd(const float *a, const float *b, float *c, int, int n) {
    __shared__ float sums[THREADS];
    int first = blockIdx.x * THREADS, mirror = THREADS - 1 - threadIdx.x;
    if (first + mirror < n)
        sums[mirror] = sum_of(a[first + mirror], b[first + mirror]);
    __syncthreads();
    if (first + threadIdx.x < n)
        c[first + threadIdx.x] = sums[threadIdx.x];
}

struct loaded_module {
    CUmodule handle;
    explicit loaded_module(const char *path) : handle(NULL) {
        cuModuleLoad(&handle, path);
    }
    ~loaded_module() {
        cuModuleUnload(handle);
    }
};

CUresult add_with_driver(const char *module_path, const float *a, const float *b, float *c, int rows,
                         int cols) {
    int n = rows * cols;
    if (n == 0)
        return CUDA_SUCCESS;
    float *d_a, *d_b, *d_c;
    CUDA_CHECK(cudaMalloc(&d_a, n * sizeof *a));
    CUDA_CHECK(cudaMalloc(&d_b, n * sizeof *b));
    CUDA_CHECK(cudaMalloc(&d_c, n * sizeof *c));
    CUDA_CHECK(cudaMemcpy(d_a, a, n * sizeof *a, cudaMemcpyHostToDevice));
    CUDA_CHECK(cudaMemcpy(d_b, b, n * sizeof *b, cudaMemcpyHostToDevice));
    loaded_module module(module_path);
    CUfunction kernel;
    void *arguments[] = {&d_a, &d_b, &d_c, &rows, &n};
    CUresult error = cuModuleGetFunction(&kernel, module.handle, "vadd");
    if (error == CUDA_SUCCESS)
        error = cuLaunchKernel(kernel, (n + THREADS - 1) / THREADS, 1, 1, THREADS, 1, 1, 0, NULL, arguments,
                               NULL);
    CUDA_CHECK(cudaMemcpy(c, d_c, n * sizeof *c, cudaMemcpyDeviceToHost));
    CUDA_CHECK(cudaFree(d_a));
    CUDA_CHECK(cudaFree(d_b));
    CUDA_CHECK(cudaFree(d_c));
    return error;
}
