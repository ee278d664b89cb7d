// switch, goto and lambdas around __shared__ variables, and threads that leave before a barrier.
#include <stdio.h>
__device__ int out[4][32];
__global__ void by_case(int how) {
    switch (how) {
    case 0:
        __shared__ int ring[32];
        int next;
        ring[threadIdx.x] = threadIdx.x;
        __syncthreads();
        next = ring[(threadIdx.x + 1) % 32];
        out[0][threadIdx.x] = next;
        break;
    default:
        out[1][threadIdx.x] = how;
    }
}
__global__ void with_goto(bool skips) {
    if (skips)
        goto end;
    static __shared__ volatile int first;
    if (threadIdx.x == 0)
        first = 7;
    __syncthreads();
    out[2][threadIdx.x] = first;
end:;
}
extern "C" __global__ void with_lambdas() {
    __shared__ int squares[32];
    if (threadIdx.x >= 32)
        return;
    auto put = [=](int i) { squares[i] = i * i; };
    auto get = [](int i) { return squares[31 - i]; };
    put(threadIdx.x);
    __syncthreads();
    out[3][threadIdx.x] = get(threadIdx.x);
}
#define LAUNCH(kernel, ...) kernel<<<1, 32>>>(__VA_ARGS__)
int main() {
    int host[4][32];
    for (int how = 0; how < 2; how++)
        if (how)
            LAUNCH(by_case, 5);
        else
            LAUNCH(by_case, 0);
    LAUNCH(with_goto, false);
    LAUNCH(with_goto, true);
    with_lambdas<<<1, 96>>>();
    cudaMemcpyFromSymbol(host, out, sizeof host);
    printf("%d %d %d %d\n", host[0][3], host[1][3], host[2][3], host[3][3]);
}
