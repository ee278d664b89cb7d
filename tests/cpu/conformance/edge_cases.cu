// What the runtime answers in its corners. edge_cases.expected is the standard output on a real GPU.
#include <assert.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>
#define SHOW(call) printf("  %s -> %s\n", #call, cudaGetErrorName(call))
__device__ int symbol[4];
static int host[64], other[64], *dev, *dev2, *pinned, *managed;
__global__ void store(int *p) {
    *p = 1;
}
__global__ void insist(int x) {
    assert(x);
}
__global__ void trap() {
    __trap();
}
__global__ void add_at(char *p) {
    atomicAdd((int *)p, 1);
}
__global__ void __launch_bounds__(64) bounded() {}
__global__ void shuffle(int *out) {
    int v = threadIdx.x + 100;
    int all[] = {__shfl_sync(~0u, v, 35),        __shfl_sync(~0u, v, -1, 8),   __shfl_up_sync(~0u, v, 3, 16),
                 __shfl_down_sync(~0u, v, 5, 8), __shfl_down_sync(~0u, v, 33), __shfl_xor_sync(~0u, v, 8, 8),
                 __shfl_xor_sync(~0u, v, 33)};
    for (int i = 0; i < 7; i++)
        out[i * 32 + threadIdx.x] = all[i];
}
static void directions() {
    const char *names[] = {"host", "device", "pinned", "managed"};
    int *to[] = {host, dev, pinned, managed}, *from[] = {other, dev2, pinned + 8, managed + 8};
    for (int t = 0; t < 4; t++)
        for (int f = 0; f < 4; f++) {
            printf("  %s from %s, kinds 0 to 4:", names[t], names[f]);
            for (int kind = 0; kind < 5; kind++)
                printf(" %d", cudaMemcpy(to[t], from[f], 16, (cudaMemcpyKind)kind));
            printf("\n");
        }
    SHOW(cudaMemset(pinned, 0, 16));
    SHOW(cudaMemset2D(dev, 8, 0, 16, 2));
    SHOW(cudaMemcpy(pinned, dev, 2048, cudaMemcpyDeviceToHost));
}
static void symbols() {
    size_t size;
    SHOW(cudaMemcpyToSymbol(symbol, host, 20));
    SHOW(cudaMemcpyToSymbol(symbol, host, 8, 12));
    SHOW(cudaMemcpyToSymbol(&symbol, host, 4));
    SHOW(cudaMemcpyToSymbol("symbol", host, 4));
    SHOW(cudaMemcpyToSymbol(dev, host, 4));
    SHOW(cudaMemcpyToSymbol(symbol, host, 4, 0, cudaMemcpyDeviceToHost));
    SHOW(cudaMemcpyToSymbol(symbol, host, 4, 0, cudaMemcpyHostToHost));
    SHOW(cudaMemcpyToSymbol(symbol, host, 4, 0, cudaMemcpyDeviceToDevice));
    SHOW(cudaMemcpyToSymbol(symbol, dev, 4));
    SHOW(cudaMemcpyFromSymbol(host, symbol, 4, 0, cudaMemcpyHostToDevice));
    SHOW(cudaMemcpy(symbol, host, 4, cudaMemcpyHostToDevice));
    SHOW(cudaMemset(symbol, 0, 4));
    SHOW(cudaGetSymbolSize(&size, host));
}
static void after_a_fault() {
    int count;
    store<<<1, 1>>>(NULL);
    SHOW(cudaDeviceSynchronize());
    SHOW(cudaGetLastError());
    SHOW(cudaGetLastError());
    SHOW(cudaPeekAtLastError());
    SHOW(cudaGetDeviceCount(&count));
    SHOW(cudaDeviceReset());
    SHOW(cudaGetLastError());
}
static void assertion() {
    insist<<<1, 1>>>(0);
    SHOW(cudaDeviceSynchronize());
    SHOW(cudaMalloc(&dev, 4));
}
static void trapping() {
    trap<<<1, 1>>>();
    SHOW(cudaDeviceSynchronize());
}
static void misaligned_atomic() {
    add_at<<<1, 1>>>((char *)dev + 2);
    SHOW(cudaDeviceSynchronize());
}
static void launch_bounds() {
    bounded<<<1, 65>>>();
    SHOW(cudaGetLastError());
}
static void allocations() {
    size_t pitch;
    SHOW(cudaFree(pinned));
    SHOW(cudaFreeHost(managed));
    SHOW(cudaFreeHost(host));
    SHOW(cudaFreeHost(NULL));
    SHOW(cudaHostUnregister(host));
    SHOW(cudaHostRegister(pinned, 16, 0));
    SHOW(cudaMallocManaged(&managed, 0));
    SHOW(cudaMallocHost(&pinned, 0));
    SHOW(cudaMallocPitch(&dev2, &pitch, 0, 4));
    printf("  null: %d %d %d\n", !managed, !pinned, !dev2);
    SHOW(cudaDeviceReset());
    SHOW(cudaGetLastError());
    SHOW(cudaFree(dev));
}
static void shuffles() {
    shuffle<<<1, 32>>>(managed);
    cudaDeviceSynchronize();
    for (int i = 0; i < 7 * 32; i++)
        printf("%3d%s", managed[i] - 100, i % 32 == 31 ? "\n" : "");
}
static void texts() {
    const int codes[] = {0,   1,   2,   3,   4,   9,   12,  13,  16,  17,  21,  34,  35,  36,
                         46,  52,  98,  100, 101, 200, 209, 214, 215, 218, 222, 400, 500, 600,
                         700, 701, 702, 710, 712, 713, 715, 716, 719, 800, 801, 803, 999, 1000};
    for (int code : codes)
        printf("  %d %s: %s\n", code, cudaGetErrorName((cudaError_t)code),
               cudaGetErrorString((cudaError_t)code));
}
// Each case has a process of its own, since a fault spoils the device for good.
static void run(const char *name, void (*body)()) {
    printf("%s\n", name);
    fflush(stdout);
    if (fork() == 0) {
        cudaMalloc(&dev, 1024);
        cudaMalloc(&dev2, 1024);
        cudaMallocHost(&pinned, 1024);
        cudaMallocManaged(&managed, 1024);
        cudaMemset(dev, 0, 1024);
        cudaMemset(dev2, 0, 1024);
        cudaMemset(managed, 0, 1024);
        cudaDeviceSynchronize();
        body();
        fflush(stdout);
        _exit(0);
    }
    int status;
    wait(&status);
    if (WIFSIGNALED(status))
        printf("  signal %d\n", WTERMSIG(status));
}
#define RUN(body) run(#body, body)
int main() {
    RUN(directions);
    RUN(symbols);
    RUN(after_a_fault);
    RUN(assertion);
    RUN(trapping);
    RUN(misaligned_atomic);
    RUN(launch_bounds);
    RUN(allocations);
    RUN(shuffles);
    RUN(texts);
}
