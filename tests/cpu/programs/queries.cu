// Asks about the device and a kernel, as the helper headers of samples do, and tunes a launch by it.
#include <cuda_profiler_api.h>
#include <stdio.h>
#if !defined(__DRIVER_TYPES_H__) || !defined(__CUDA_RUNTIME_H__) || !defined(__CUDA_RUNTIME_API_H__)
#error Helper headers look for the guards of these headers.
#endif
__global__ void iota(int *v, int n) {
    for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        v[i] = i;
}
int main() {
    int device, count, grid, block, *v, n = 5000;
    size_t free_bytes, total_bytes;
    cudaDeviceProp p;
    cudaPointerAttributes where;
    cudaStream_t stream;
    cudaGetDeviceCount(&count);
    cudaGetDevice(&device);
    cudaGetDeviceProperties(&p, device);
    cudaFree(0);
    cudaMemGetInfo(&free_bytes, &total_bytes);
    cudaOccupancyMaxPotentialBlockSize(&grid, &block, iota, 0, 0);
    cudaFuncSetCacheConfig(iota, cudaFuncCachePreferL1);
    cudaMallocManaged(&v, n * sizeof *v);
    cudaPointerGetAttributes(&where, v);
    cudaStreamCreate(&stream);
    cudaStreamAttachMemAsync(stream, v, 0, cudaMemAttachSingle);
    cudaProfilerStart();
    iota<<<grid, block, 0, stream>>>(v, n);
    cudaStreamSynchronize(stream);
    cudaProfilerStop();
    printf("%d %d %d %d %d %d\n", count > 0, p.warpSize, free_bytes <= total_bytes,
           p.computePreemptionSupported, where.type, v[n - 1]);
    cudaFree(v);
    puts(cudaGetErrorString(cudaGetLastError()));
}
