// A context of its own, whose end unloads the module; a 2D grid; and no error checks.
#include "lab9.h"

extern "C" {
__global__ void vadd(int rows, int cols, const float *a, const float *b, float *c) {
    int row = blockIdx.x * blockDim.x + threadIdx.x, col = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < rows && col < cols)
        c[col * rows + row] = a[col * rows + row] + b[col * rows + row];
}
}

CUresult add_with_driver(const char *module_path, const float *a, const float *b, float *c, int rows,
                         int cols) {
    size_t bytes = sizeof(float) * rows * cols;
    if (!bytes)
        return CUDA_SUCCESS;
    CUdevice device;
    CUcontext context;
    cuInit(0);
    cuDeviceGet(&device, 0);
#if CUDA_VERSION >= 13000
    cuCtxCreate(&context, NULL, CU_CTX_SCHED_AUTO, device);
#else
    cuCtxCreate(&context, CU_CTX_SCHED_AUTO, device);
#endif
    CUmodule module;
    CUfunction vadd;
    cuModuleLoad(&module, module_path);
    cuModuleGetFunction(&vadd, module, "vadd");
    CUdeviceptr d_a;
    cuMemAlloc(&d_a, 3 * bytes);
    CUdeviceptr d_b = d_a + bytes, d_c = d_b + bytes;
    cuMemcpyHtoD(d_a, a, bytes);
    cuMemcpyHtoD(d_b, b, bytes);
    cuMemsetD32(d_c, 0, bytes / 4);
    void *arguments[] = {&rows, &cols, &d_a, &d_b, &d_c};
    cuLaunchKernel(vadd, (rows + 31) / 32, (cols + 7) / 8, 1, 32, 8, 1, 0, 0, arguments, 0);
    cuCtxSynchronize();
    cuMemcpyDtoH(c, d_c, bytes);
    cuMemFree(d_a);
    return cuCtxDestroy(context);
}
