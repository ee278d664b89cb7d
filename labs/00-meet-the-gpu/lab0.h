// Lab 0: ask the device what it is.
#ifndef LAB0_H
#define LAB0_H

#include <cuda_runtime_api.h>

#ifdef __cplusplus
extern "C" {
#endif

struct device_summary {
    int driver_version, runtime_version; // as CUDA gives them: 12080 is 12.8
    char name[256];
    int major, minor;    // the compute capability
    size_t memory_bytes; // all of its global memory, used or not
    int multiprocessors;
    int max_threads_per_block;
    int max_block[3], max_grid[3]; // along x, y and z
    double peak_gb_per_s;          // 2 x the memory's clock x its bus width / 8. A GB is 10^9 bytes
};

// Fills in every field for the device with that number. Returns the first error, or cudaSuccess.
cudaError_t describe_device(int device, struct device_summary *summary);

#ifdef __cplusplus
}
#endif
#endif
