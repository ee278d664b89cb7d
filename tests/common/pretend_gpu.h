// Stands in for the few runtime calls that the library makes, with a clock that the test moves by hand.
#ifndef PRETEND_GPU_H
#define PRETEND_GPU_H

#include <cuda_runtime_api.h>

// Its memory's peak works out at 1000 GB/s.
struct pretend_gpu {
    cudaError_t trouble; // what cudaGetDeviceCount returns
    int driver_version;
    size_t free_bytes;
    double clock_ms; // what an event records
};

extern struct pretend_gpu pretend_gpu;

// What the linker puts in place of cudaMalloc. The memory behind it is the host's, and starts as zeros.
cudaError_t __wrap_cudaMalloc(void **pointer, size_t bytes);

#endif
