// Prints what the Driver API's calls return, used well and badly. MODULE names this file's own module.
#include <cuda.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct step {
    signed char sign;
    double size;
};

__device__ int launches;
__constant__ int offset = 5;

extern "C" __global__ void mix(char tag, int *out, struct step step, short, int n) {
    static const int squares[] = {0, 1, 4, 9};
    __shared__ int turned[4];
    turned[3 - threadIdx.x] = squares[threadIdx.x];
    __syncthreads();
    if ((int)threadIdx.x < n)
        out[threadIdx.x] += tag + step.sign * (int)step.size * turned[threadIdx.x] + offset;
    if (threadIdx.x == 0)
        launches++;
}

namespace inner {
template <class T> __global__ void set(T *out, T value) {
    *out = value;
}
template __global__ void set<int>(int *, int);
} // namespace inner

extern "C" __global__ void nothing() {}

static void show(const char *call, CUresult result) {
    const char *name = "?";
    cuGetErrorName(result, &name);
    printf("%s: %s\n", call, name);
    fflush(stdout);
}
#define SHOW(call) show(#call, call)

static CUdevice device;
static CUcontext context;
static CUmodule module;
static CUdeviceptr out;
static char text[1 << 18];

static void show_out(void) {
    int seen[4] = {0};
    SHOW(cuMemcpyDtoH(seen, out, sizeof seen));
    printf("%d %d %d %d\n", seen[0], seen[1], seen[2], seen[3]);
}

static void start(const char *path) {
    int number;
    SHOW(cuDriverGetVersion(&number));
    SHOW(cuDeviceGet(&device, 0));
    SHOW(cuModuleLoad(&module, path));
    SHOW(cuInit(1));
    SHOW(cuInit(0));
    SHOW(cuDeviceGet(&device, 99));
    SHOW(cuDeviceGet(&device, 0));
    SHOW(cuDeviceGetAttribute(&number, CU_DEVICE_ATTRIBUTE_MAX_THREADS_PER_BLOCK, device));
    printf("%d\n", number);
    SHOW(cuDevicePrimaryCtxRelease(device));
    SHOW(cuDevicePrimaryCtxRetain(&context, device));
    SHOW(cuModuleLoad(&module, path));
    SHOW(cuMemAlloc(&out, 16));
    SHOW(cuCtxSynchronize());
    SHOW(cuCtxPopCurrent(NULL));
    SHOW(cuCtxSetCurrent(context));
    SHOW(cuModuleLoad(&module, "no-such-file.ptx"));
    SHOW(cuModuleLoadData(&module, "lab.ptx"));
    FILE *file = fopen(path, "r");
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    char *version = strstr(text, ".version ") + strlen(".version "), kept[3];
    memcpy(kept, version, 3);
    memcpy(version, "9.9", 3); // NOLINT(bugprone-not-null-terminated-result): the text goes on
    SHOW(cuModuleLoadData(&module, text));
    memcpy(version, kept, 3);
    SHOW(cuModuleLoad(&module, path));
}

static void use_memory(void) {
    int host[8] = {0};
    SHOW(cuMemAlloc(&out, 0));
    SHOW(cuMemAlloc(&out, 1ULL << 50));
    SHOW(cuMemFree(0));
    SHOW(cuMemAlloc(&out, 16));
    SHOW(cuMemcpyHtoD(out, host, sizeof host));
    SHOW(cuMemFree(out + 4));
    SHOW(cuMemsetD32(out, 1000, 4));
    SHOW(cuMemsetD16(out, 1, 2));
    SHOW(cuMemsetD8(out + 4, 2, 1));
    show_out();
}

static void launch_kernels(void) {
    CUfunction kernel;
    struct {
        char tag;
        CUdeviceptr out;
        struct step step;
        short unused;
        int n;
    } all = {7, out, {-1, 10.5}, 0, 3};
    size_t size = sizeof all;
    void *each[] = {&all.tag, &all.out, &all.step, &all.unused, &all.n};
    void *extra[] = {CU_LAUNCH_PARAM_BUFFER_POINTER, &all, CU_LAUNCH_PARAM_BUFFER_SIZE, &size,
                     CU_LAUNCH_PARAM_END};
    SHOW(cuModuleGetFunction(&kernel, module, "mix"));
    SHOW(cuLaunchKernel(kernel, 1, 1, 1, 4, 1, 1, 0, NULL, each, NULL));
    SHOW(cuLaunchKernel(kernel, 1, 1, 1, 4, 1, 1, 0, NULL, NULL, extra));
    show_out();
    SHOW(cuLaunchKernel(kernel, 1, 0, 0, 4, 1, 1, 0, NULL, each, NULL));
    SHOW(cuLaunchKernel(kernel, 1, 1, 1, 2048, 1, 1, 0, NULL, each, NULL));
    SHOW(cuLaunchKernel(kernel, 1, 1, 1, 4, 1, 1, 0, NULL, NULL, NULL));
    SHOW(cuLaunchKernel(kernel, 1, 1, 1, 4, 1, 1, 0, NULL, each, extra));
    SHOW(cuLaunchKernel(NULL, 1, 1, 1, 4, 1, 1, 0, NULL, each, NULL));

    CUdeviceptr variable;
    SHOW(cuModuleGetGlobal(&variable, &size, module, "missing"));
    SHOW(cuModuleGetGlobal(&variable, &size, module, "launches"));
    SHOW(cuMemcpyDtoD(out + 12, variable, size));
    SHOW(cuModuleGetFunction(&kernel, module, "set"));
    SHOW(cuModuleGetFunction(&kernel, module, "_ZN5inner3setIiEEvPT_S1_"));
    void *two[] = {&out, &all.n};
    SHOW(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, two, NULL));
    show_out();
}

static void time_a_stream(void) {
    CUfunction kernel;
    CUstream stream;
    CUevent first, last;
    float ms;
    SHOW(cuModuleGetFunction(&kernel, module, "nothing"));
    SHOW(cuStreamCreate(&stream, CU_STREAM_NON_BLOCKING));
    SHOW(cuEventCreate(&first, CU_EVENT_DEFAULT));
    SHOW(cuEventCreate(&last, CU_EVENT_DEFAULT));
    SHOW(cuEventRecord(first, stream));
    SHOW(cuEventElapsedTime(&ms, first, last));
    SHOW(cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, stream, NULL, NULL));
    SHOW(cuEventRecord(last, stream));
    SHOW(cuEventSynchronize(last));
    SHOW(cuEventElapsedTime(&ms, first, last));
    SHOW(cuEventDestroy(first));
    SHOW(cuEventDestroy(last));
    SHOW(cuStreamDestroy(stream));
}

static void finish(void) {
    CUcontext own, current;
    SHOW(cuCtxCreate(&own, NULL, 0, device));
    SHOW(cuCtxDestroy(own));
    SHOW(cuCtxGetCurrent(&current));
    printf("%d\n", current == context);
    SHOW(cuCtxDestroy(context));
    SHOW(cuMemFree(out));
    SHOW(cuMemFree(out));
    SHOW(cuModuleUnload(NULL));
    SHOW(cuModuleUnload(module));
    SHOW(cuModuleUnload(module));
    SHOW(cuDevicePrimaryCtxRelease(device));
    SHOW(cuMemAlloc(&out, 16));
    SHOW(cuDevicePrimaryCtxRelease(device));
    SHOW(cuCtxSetCurrent(NULL));
    cudaFree(NULL);
    SHOW(cuCtxGetCurrent(&current));
    printf("%d\n", current == context);
}

int main(void) {
    const int codes[] = {0,   1,   2,   3,   4,   34,  100, 101, 200, 201, 209, 218, 221, 222, 300,
                         301, 304, 400, 500, 600, 700, 701, 709, 710, 716, 719, 801, 999, 998};
    for (size_t i = 0; i < sizeof codes / sizeof *codes; i++) {
        const char *words;
        CUresult result = cuGetErrorString((CUresult)codes[i], &words);
        show(result == CUDA_SUCCESS ? words : "no words", (CUresult)codes[i]);
    }
    start(getenv("MODULE"));
    use_memory();
    launch_kernels();
    time_a_stream();
    finish();
}
