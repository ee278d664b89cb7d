// One mistake with the Driver API for each name that the command line may give, and none without one.
// MODULE names this file's own module.
#include <cuda.h>

extern "C" __global__ void sum(int *total, const int *v, int n, bool is_atomic) {
    if (threadIdx.x >= n)
        return;
    int value = v[threadIdx.x]; // <- overrun <- unset
    if (is_atomic)
        atomicAdd(total, value);
    else
        *total += value; // <- race
}

int main(int count, char **words) {
    auto makes = [&](const char *mistake) { return count > 1 && strcmp(words[1], mistake) == 0; };
    CUcontext context;
    CUmodule module;
    CUfunction kernel;
    CUdeviceptr d_total, d_v;
    int v[4] = {1, 2, 3, 4}, n = makes("overrun") ? 5 : 4, total = 0, *host = v;
    bool is_atomic = !makes("race");
    cuInit(0);
    cuDevicePrimaryCtxRetain(&context, 0); // <- kept_context
    cuCtxSetCurrent(context);
    // Twice, since a second module may come to lie where the first did.
    cuModuleLoad(&module, getenv("MODULE"));
    cuModuleUnload(module);
    cuModuleLoad(&module, getenv("MODULE"));
    cuModuleGetFunction(&kernel, module, "sum");
    cuMemAlloc(&d_total, sizeof total);
    cuMemAlloc(&d_v, sizeof v);
    cuMemsetD32(d_total, 0, 1);
    if (!makes("unset"))
        cuMemcpyHtoD(d_v, v, makes("long_copy") ? 20 : 16); // <- long_copy
    void *second = makes("value") ? (void *)d_v : makes("host_pointer") ? (void *)&host : &d_v;
    void *arguments[] = {&d_total, second, &n, &is_atomic};
    if (makes("unloaded"))
        cuModuleUnload(module);
    cuLaunchKernel(kernel, 1, 1, 1, 32, 1, 1, 0, 0, arguments, 0); // <- value <- host_pointer <- unloaded
    cuMemcpyDtoH(&total, d_total, sizeof total);
    printf("%d\n", total);
    if (makes("released_early"))
        cuDevicePrimaryCtxRelease(0);
    cuMemFree(d_total); // <- released_early
    cuMemFree(d_v);
    cuModuleUnload(module);
    if (makes("unloaded_twice"))
        cuModuleUnload(module); // <- unloaded_twice
    if (!makes("kept_context"))
        cuDevicePrimaryCtxRelease(0);
}
