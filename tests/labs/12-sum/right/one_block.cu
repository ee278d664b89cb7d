// One block with uint4 loads and butterfly shuffles. It stores the total, so nothing is cleared.
#include "lab12.h"

__global__ void add_up(const unsigned *v, size_t n, unsigned long long *total) {
    __shared__ unsigned long long of_warp[8];
    unsigned long long sum = threadIdx.x < n % 4 ? v[n - 1 - threadIdx.x] : 0;
    for (size_t i = threadIdx.x; i < n / 4; i += blockDim.x) {
        uint4 four = ((const uint4 *)v)[i];
        sum = sum + four.x + four.y + four.z + four.w;
    }
    for (int mask = 1; mask < 32; mask *= 2)
        sum += __shfl_xor_sync(~0U, sum, mask);
    if (threadIdx.x % 32 == 0)
        of_warp[threadIdx.x / 32] = sum;
    __syncthreads();
    if (threadIdx.x != 0)
        return;
    for (int warp = 1; warp < 8; warp++)
        sum += of_warp[warp];
    *total = sum;
}

void vector_sum(const unsigned *d_v, size_t n, unsigned long long *d_total) {
    add_up<<<1, 256>>>(d_v, n, d_total);
}
