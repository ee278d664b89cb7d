// The module from a string, the arguments in one buffer, a stream of its own, and a pushed context.
#include "lab9.h"

#include <stdio.h>
#include <stdlib.h>

struct arguments {
    int n;
    CUdeviceptr sum, b;
};

extern "C" __global__ void vadd(int n, float *sum, const float *b) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        sum[i] += b[i];
}

static CUresult load(CUmodule *module, const char *path) {
    static char text[1 << 16];
    FILE *file = fopen(path, "r");
    if (!file)
        return CUDA_ERROR_FILE_NOT_FOUND;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return cuModuleLoadData(module, text);
}

static CUresult add(CUmodule module, const float *a, const float *b, float *c, int n) {
    CUfunction kernel;
    CUstream stream;
    int blocks, threads;
    struct arguments packed = {n, 0, 0};
    size_t bytes = n * sizeof *a, size = sizeof packed;
    void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &packed, CU_LAUNCH_PARAM_BUFFER_SIZE, &size,
                     CU_LAUNCH_PARAM_END};
    cuModuleGetFunction(&kernel, module, "vadd");
    cuOccupancyMaxPotentialBlockSize(&blocks, &threads, kernel, NULL, 0, 0);
    cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING);
    cuMemAlloc(&packed.sum, bytes);
    cuMemAlloc(&packed.b, bytes);
    cuMemcpyHtoDAsync(packed.sum, a, bytes, stream);
    cuMemcpyHtoDAsync(packed.b, b, bytes, stream);
    cuLaunchKernel(kernel, blocks, 1, 1, threads, 1, 1, 0, stream, NULL, extra);
    cuMemcpyDtoHAsync(c, packed.sum, bytes, stream);
    CUresult error = cuStreamSynchronize(stream);
    cuStreamDestroy(stream);
    cuMemFree(packed.sum);
    cuMemFree(packed.b);
    return error;
}

CUresult add_with_driver(const char *module_path, const float *a, const float *b, float *c, int rows,
                         int cols) {
    CUcontext context;
    CUmodule module;
    cuInit(0);
    cuDevicePrimaryCtxRetain(&context, 0);
    cuCtxPushCurrent(context);
    CUresult error = load(&module, module_path);
    if (error == CUDA_SUCCESS) {
        if (rows && cols)
            error = add(module, a, b, c, rows * cols);
        cuModuleUnload(module);
    }
    cuCtxPopCurrent(NULL);
    cuDevicePrimaryCtxRelease(0);
    return error;
}
