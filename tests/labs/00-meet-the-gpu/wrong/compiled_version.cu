// Gives the version that it was compiled with.
#include "lab0.h"

#include <string.h>

cudaError_t describe_device(int device, struct device_summary *s) {
    cudaDeviceProp p;
    int khz = 0;
    cudaGetDeviceProperties(&p, device);
    cudaDeviceGetAttribute(&khz, cudaDevAttrMemoryClockRate, device);
    cudaDriverGetVersion(&s->driver_version), s->runtime_version = CUDART_VERSION;
    strcpy(s->name, p.name);
    s->major = p.major, s->minor = p.minor;
    s->memory_bytes = p.totalGlobalMem, s->multiprocessors = p.multiProcessorCount;
    s->max_threads_per_block = p.maxThreadsPerBlock;
    memcpy(s->max_block, p.maxThreadsDim, sizeof s->max_block);
    memcpy(s->max_grid, p.maxGridSize, sizeof s->max_grid);
    s->peak_gb_per_s = 2.0 * khz * p.memoryBusWidth / 8 / 1e6;
    return cudaGetLastError();
}
// Diagnosis: wrong-field, 8/10
