// Many ways to declare parameters, and local, shared and device variables.
#include <stdint.h>
#include <stdio.h>
struct Point {
    float x, y;
    char tag;
};
extern __shared__ float scratch[];
__shared__ int arrived;
__device__ float *results;
__device__ Point origin = {1, 2, 'a'};
__constant__ char greeting[] = "hi";
template <int n> struct Ones {
    static __device__ int mine() {
        __shared__ int ones[n];
        return ones[threadIdx.x] = 1;
    }
};
__device__ __forceinline__ float4 operator+(const float4 &a, const float4 &b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w};
}
__device__ int both(int (&pair)[2]) {
    return pair[0] + pair[1];
}

__global__ void fill(float[2][2], float (*)[2], const int, unsigned, bool = true);
__global__ void fill(float from[2][2], float (*to)[2], const int n, unsigned, bool adds) {
    to[threadIdx.y][threadIdx.x] = from[threadIdx.x][threadIdx.y] + adds * n;
}
void __global__ show() {
    scratch[threadIdx.x] = Ones<4>::mine();
    arrived = 0;
    __syncthreads();
    atomicAdd(&arrived, 1);
    __syncthreads();
    int pair[2], total = 0, given[2]{1, 2};
    pair[0] = pair[1] = scratch[3];
    static_assert(sizeof pair == 8, "a guarded array keeps its size");
    for (int x : pair)
        total += x;
    float4 sums[2];
    sums[0] = sums[1] = {1, 1, 1, 1};
    Point points[2];
    points[0] = origin;
    points[1] = points[0];
    const char *names[2];
    names[0] = greeting;
    float *rows[2] = {results, results + 4}, **table = rows;
    uint8_t bytes[4];
    memset(bytes, 0xCD, sizeof bytes);
    long long wide[3], *last = wide + 2;
    *last = arrived;
    if (threadIdx.x == 0)
        printf("%s %d %d %g %g %g %d %lld\n", names[0], both(pair) + both(given), total,
               (sums[0] + sums[1]).w, points[1].y, table[1][1], bytes[3], wide[2]);
}
int main() {
    float host[4] = {1, 2, 3, 4}, *v;
    cudaMalloc(&v, 2 * sizeof host);
    cudaMemcpy(v, host, sizeof host, cudaMemcpyHostToDevice);
    cudaMemcpyToSymbol(results, &v, sizeof v);
    fill<<<1, dim3(2, 2)>>>((float(*)[2])v, (float(*)[2])(v + 4), 10, 0);
    show<<<1, 4, 16>>>();
    cudaDeviceSynchronize();
    cudaFree(v);
}
