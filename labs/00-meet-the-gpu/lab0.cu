// Lab 0: ask the device what it is. The handout is handouts/00-meet-the-gpu.md.
#include "lab0.h"

#include <string.h>

cudaError_t describe_device(int device, struct device_summary *summary) {
    memset(summary, 0, sizeof *summary);

    // A CUDA call returns an error code, so it gives its answer through a pointer.
    cudaDeviceProp properties;
    cudaError_t error = cudaGetDeviceProperties(&properties, device);
    if (error != cudaSuccess)
        return error;
    strcpy(summary->name, properties.name);

    // These come from the data sheet of one GPU. TODO: ask the device that is really there.
    summary->major = 8;
    summary->minor = 0;
    summary->multiprocessors = 108;
    summary->peak_gb_per_s = 1555;

    // TODO: the other fields of struct device_summary, in lab0.h.
    return cudaSuccess;
}
