// Copies and kernels that overlap in streams, ordered by events, with a callback and mapped memory.
#include <stdio.h>
#include <stdlib.h>
#define CHECK(call)                                           \
    do {                                                      \
        cudaError_t e = (call);                               \
        if (e != cudaSuccess) {                               \
            printf("%s: %s\n", #call, cudaGetErrorString(e)); \
            exit(1);                                          \
        }                                                     \
    } while (0)
enum { PARTS = 4, PART = 256, N = PARTS * PART };
__global__ void scale(float *v, const float *by) {
    v[blockIdx.x * blockDim.x + threadIdx.x] *= *by;
}
static void CUDART_CB done(cudaStream_t, cudaError_t status, void *v) {
    printf("callback %d %g\n", status, ((float *)v)[N - 1]);
}
int main(void) {
    float *h, *d, *by, *d_by, ms, *plain = (float *)malloc(N * sizeof(float));
    cudaStream_t s[PARTS];
    cudaEvent_t start, stop, ready[PARTS];
    CHECK(cudaMallocHost((void **)&h, N * sizeof *h));
    CHECK(cudaMalloc((void **)&d, N * sizeof *d));
    CHECK(cudaHostAlloc(&by, sizeof *by, cudaHostAllocMapped));
    CHECK(cudaHostGetDevicePointer(&d_by, by, 0));
    CHECK(cudaHostRegister(plain, N * sizeof *plain, cudaHostRegisterDefault));
    CHECK(cudaEventCreate(&start));
    CHECK(cudaEventCreate(&stop));
    *by = 2;
    CHECK(cudaEventRecord(start, 0));
    for (int p = 0; p < PARTS; p++) {
        CHECK(cudaStreamCreateWithFlags(&s[p], p % 2 ? cudaStreamNonBlocking : cudaStreamDefault));
        CHECK(cudaEventCreateWithFlags(&ready[p], cudaEventDisableTiming));
        for (int i = p * PART; i < (p + 1) * PART; i++)
            h[i] = i;
        CHECK(cudaMemcpyAsync(&d[p * PART], &h[p * PART], PART * sizeof *h, cudaMemcpyHostToDevice, s[p]));
        scale<<<2, PART / 2, 0, s[p]>>>(d + p * PART, d_by);
        CHECK(cudaMemcpyAsync(h + p * PART, d + p * PART, PART * sizeof *h, cudaMemcpyDeviceToHost, s[p]));
        CHECK(cudaEventRecord(ready[p], s[p]));
        CHECK(cudaStreamWaitEvent(s[0], ready[p], 0));
    }
    scale<<<PARTS, PART, 0, s[0]>>>(d, d_by);
    CHECK(cudaMemcpyAsync(plain, d, N * sizeof *d, cudaMemcpyDefault, s[0]));
    CHECK(cudaStreamAddCallback(s[0], done, plain, 0));
    CHECK(cudaEventRecord(stop));
    while (cudaEventQuery(stop) == cudaErrorNotReady) {
    }
    CHECK(cudaEventElapsedTime(&ms, start, stop));
    printf("%g %g %d\n", h[N - 1], plain[1], ms >= 0);
    for (int p = 0; p < PARTS; p++) {
        CHECK(cudaStreamDestroy(s[p]));
        CHECK(cudaEventDestroy(ready[p]));
    }
    CHECK(cudaHostUnregister(plain));
    free(plain);
    CHECK(cudaFreeHost(h));
    CHECK(cudaFreeHost(by));
    CHECK(cudaFree(d));
    return 0;
}
