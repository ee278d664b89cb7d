// Irregular work: a search with queues, a sparse product, compaction, and a flag that ends a host loop.
#include <stdio.h>
enum { NODES = 200 };
__global__ void expand(const int *frontier, int count, int *level, int *next, int *next_count, int depth) {
    __shared__ int queue[128], queued, start;
    if (threadIdx.x == 0)
        queued = 0;
    __syncthreads();
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    for (int edge = 1; i < count && edge <= 3; edge++) {
        int to = (frontier[i] * 3 + edge) % NODES;
        if (atomicCAS(&level[to], -1, depth) == -1)
            queue[atomicAdd(&queued, 1)] = to;
    }
    __syncthreads();
    if (threadIdx.x == 0)
        start = atomicAdd(next_count, queued);
    __syncthreads();
    for (int k = threadIdx.x; k < queued; k += blockDim.x)
        next[start + k] = queue[k];
}
__global__ void halve(int *v, bool *changed) {
    if (v[threadIdx.x] > 1) {
        v[threadIdx.x] /= 2;
        *changed = true;
    }
}
__global__ void red_black(int *v, int colour) {
    int i = 2 * (blockIdx.x * blockDim.x + threadIdx.x) + colour;
    if (i + 1 < NODES && v[i] > v[i + 1]) {
        int kept = v[i];
        v[i] = v[i + 1];
        v[i + 1] = kept;
    }
}
// Each block waits for the one before it, in the order in which they started.
__global__ void chain(int *ticket, volatile int *ready, volatile int *sums) {
    __shared__ int mine;
    if (threadIdx.x == 0)
        mine = atomicAdd(ticket, 1);
    __syncthreads();
    if (threadIdx.x == 0) {
        while (mine > 0 && atomicAdd((int *)&ready[mine - 1], 0) == 0) {
        }
        sums[mine] = (mine ? sums[mine - 1] : 0) + mine;
        __threadfence();
        atomicAdd((int *)&ready[mine], 1);
    }
}
__global__ void in_place_sum(int *v) {
    int *mine = v + blockIdx.x * blockDim.x;
    for (int stride = 1; stride < blockDim.x; stride *= 2) {
        if (threadIdx.x % (2 * stride) == 0)
            mine[threadIdx.x] += mine[threadIdx.x + stride];
        __syncthreads();
    }
}
int main() {
    int *level, *queues, *count, depth = 0, steps = 0;
    bool *changed;
    cudaMallocManaged(&level, NODES * sizeof(int));
    cudaMallocManaged(&queues, 2 * NODES * sizeof(int));
    cudaMallocManaged(&count, sizeof(int));
    cudaHostAlloc(&changed, sizeof(bool), cudaHostAllocMapped);
    memset(level, -1, NODES * sizeof(int));
    level[0] = queues[0] = 0;
    for (int n = 1; n; n = *count, depth++) {
        *count = 0;
        expand<<<(n + 31) / 32, 32>>>(queues + depth % 2 * NODES, n, level, queues + (depth + 1) % 2 * NODES,
                                      count, depth + 1);
        cudaDeviceSynchronize();
    }
    for (int i = 0; i < NODES; i++)
        level[i] = level[i] * 37 % 11;
    for (int i = 0; i < NODES; i++)
        red_black<<<4, 25>>>(level, i % 2);
    in_place_sum<<<3, 64>>>(level);
    cudaDeviceSynchronize();
    printf("%d %d %d\n", depth, level[64], level[NODES - 1]);
    do {
        *changed = false;
        halve<<<1, NODES>>>(level, changed);
        cudaStreamSynchronize(0);
        steps++;
    } while (*changed);
    cudaMemset(queues, 0, 2 * NODES * sizeof(int));
    chain<<<10, 32>>>(count, queues, queues + NODES);
    cudaDeviceSynchronize();
    printf("%d %d\n", steps, queues[NODES + 9]);
    cudaFree(level), cudaFree(queues), cudaFree(count), cudaFreeHost(changed);
}
