// Asks for all that it can by attribute, and rounds the peak to whole GB/s.
#include "lab0.h"

#include "cuda_check.h"

#include <stdio.h>

static int ask(int attribute, int device) {
    int value = 0;
    cudaDeviceGetAttribute(&value, (cudaDeviceAttr)attribute, device);
    return value;
}

cudaError_t describe_device(int device, struct device_summary *s) {
    cudaDeviceProp p;
    CUDA_CHECK(cudaGetDeviceProperties(&p, device));
    snprintf(s->name, sizeof s->name, "%s", p.name);
    s->memory_bytes = p.totalGlobalMem;
    s->major = ask(cudaDevAttrComputeCapabilityMajor, device);
    s->minor = ask(cudaDevAttrComputeCapabilityMinor, device);
    s->multiprocessors = ask(cudaDevAttrMultiProcessorCount, device);
    s->max_threads_per_block = ask(cudaDevAttrMaxThreadsPerBlock, device);
    for (int i = 0; i < 3; i++) {
        s->max_block[i] = ask(cudaDevAttrMaxBlockDimX + i, device);
        s->max_grid[i] = ask(cudaDevAttrMaxGridDimX + i, device);
    }
    long whole = 250L * ask(cudaDevAttrMemoryClockRate, device) *
                 ask(cudaDevAttrGlobalMemoryBusWidth, device) / 1000000000;
    s->peak_gb_per_s = whole;
    CUDA_CHECK(cudaDriverGetVersion(&s->driver_version));
    return cudaRuntimeGetVersion(&s->runtime_version);
}
