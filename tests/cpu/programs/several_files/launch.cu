#include "shift.h"
__constant__ int offset = 1000;
__device__ int calls[1];
__device__ int shifted(int x) {
    atomicAdd(calls, 1);
    return twice(x) + offset;
}
int shift_all(int *v, int n) {
    shift<<<1, n>>>(v);
    cudaMemcpyFromSymbol(&n, calls, sizeof n);
    return n;
}
