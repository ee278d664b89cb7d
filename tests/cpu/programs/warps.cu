// Shuffles and votes with whole and partial masks, __syncwarp, and barriers that count.
#include <stdio.h>
__inline__ __device__ int warp_sum(int v, unsigned mask = 0xffffffff) {
    for (int d = warpSize / 2; d; d /= 2)
        v += __shfl_down_sync(mask, v, d);
    return v;
}
__global__ void block_sum(int *out) {
    static __shared__ int of_warp[32];
    int v = warp_sum(threadIdx.x);
    if (threadIdx.x % 32 == 0)
        of_warp[threadIdx.x / 32] = v;
    int odd = __syncthreads_count(threadIdx.x % 2);
    v = threadIdx.x < blockDim.x / 32 ? of_warp[threadIdx.x] : 0;
    if (threadIdx.x < 32)
        v = warp_sum(v);
    if (threadIdx.x == 0)
        atomicAdd(out, v + odd);
}
__global__ void last_warp(int *out) {
    __shared__ int s[64];
    int t = threadIdx.x, v = s[t] = t;
    __syncthreads();
    if (t < 32)
        for (int d = 32; d; d /= 2) {
            v += s[t + d];
            __syncwarp();
            s[t] = v;
            __syncwarp();
        }
    if (t == 0)
        *out = v;
}
__global__ void keep_thirds(int *count, int *kept) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, lane = threadIdx.x % 32;
    unsigned mask = __ballot_sync(~0u, i % 3 == 0);
    if (i % 3)
        return;
    int leader = __ffs(mask) - 1, first;
    if (lane == leader)
        first = atomicAdd(count, __popc(mask));
    kept[__shfl_sync(mask, first, leader) + __popc(mask & ((1u << lane) - 1))] = i;
}
__global__ void halves(int *out) {
    int lane = threadIdx.x;
    double v = lane;
    if (lane < 16)
        v = __shfl_xor_sync(0xffff, v, 1) + __all_sync(0xffff, lane < 16);
    else
        v = __shfl_up_sync(0xffff0000, v, 2, 8) + __any_sync(0xffff0000, lane == 3);
    out[lane] = v + __popc(__match_any_sync(~0u, lane / 5));
}
int main() {
    int *v, total = 0;
    cudaMallocManaged(&v, 200 * sizeof *v);
    cudaMemset(v, 0, 200 * sizeof *v);
    block_sum<<<2, 256>>>(v);
    last_warp<<<1, 64>>>(v + 1);
    keep_thirds<<<3, 64>>>(v + 2, v + 100);
    halves<<<1, 32>>>(v + 10);
    cudaDeviceSynchronize();
    for (int i = 0; i < v[2]; i++)
        total += v[100 + i];
    printf("%d %d %d %d, %d %d %d %d\n", v[0], v[1], v[2], total, v[10], v[27], v[30], v[41]);
    cudaFree(v);
}
