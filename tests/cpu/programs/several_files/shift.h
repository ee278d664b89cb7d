// Included by CUDA, C++ and C alike.
#include <cuda_runtime.h>
static inline __host__ __device__ int twice(int x) {
    return 2 * x;
}
#ifdef __CUDACC__
extern __constant__ int offset;
extern __device__ int calls[1];
__device__ int shifted(int x);
__global__ void shift(int *v);
#endif
#ifdef __cplusplus
int shift_all(int *v, int n);
extern "C"
#endif
    int *
    counting_numbers(int n);
