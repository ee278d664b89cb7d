// The runtime calls of the pretend GPU.
#include "pretend_gpu.h"

#include <stdlib.h>
#include <string.h>

struct pretend_gpu pretend_gpu = {.driver_version = 13000};

const char *cudaGetErrorName(cudaError_t error) {
    return error == cudaSuccess ? "cudaSuccess" : "cudaErrorPretend";
}

const char *cudaGetErrorString(cudaError_t error) {
    return cudaGetErrorName(error);
}

cudaError_t cudaDriverGetVersion(int *version) {
    *version = pretend_gpu.driver_version;
    return cudaSuccess;
}

cudaError_t cudaGetDeviceCount(int *count) {
    *count = 1;
    return pretend_gpu.trouble;
}

cudaError_t cudaGetDevice(int *device) {
    *device = 0;
    return cudaSuccess;
}

cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *properties, int device) {
    *properties = (struct cudaDeviceProp){.name = "Pretend GPU"};
    return device == 0 ? cudaSuccess : cudaErrorInvalidDevice;
}

cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr attribute, int device) {
    *value = attribute == cudaDevAttrMemoryClockRate ? 1000000 : 4000;
    return device == 0 ? cudaSuccess : cudaErrorInvalidDevice;
}

cudaError_t cudaMemGetInfo(size_t *free_bytes, size_t *total_bytes) {
    *free_bytes = *total_bytes = pretend_gpu.free_bytes;
    return cudaSuccess;
}

cudaError_t __real_cudaMalloc(void **pointer, size_t bytes);
cudaError_t __real_cudaMalloc(void **pointer, size_t bytes) {
    *pointer = calloc(bytes, 1);
    return cudaSuccess;
}

cudaError_t cudaMemset(void *pointer, int byte, size_t bytes) {
    memset(pointer, byte, bytes);
    return cudaSuccess;
}

cudaError_t cudaDeviceSynchronize(void) {
    return cudaSuccess;
}

// An event is the time at which it was recorded.
cudaError_t cudaEventCreate(cudaEvent_t *event) {
    void *time = calloc(1, sizeof(double));
    *event = time;
    return cudaSuccess;
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
    (void)stream;
    *(double *)event = pretend_gpu.clock_ms;
    return cudaSuccess;
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
    return event ? cudaSuccess : cudaErrorInvalidValue;
}

cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t stop) {
    *ms = (float)(*(double *)stop - *(double *)start);
    return cudaSuccess;
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
    free(event);
    return cudaSuccess;
}
