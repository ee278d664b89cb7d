// Prefix sums and a bitonic sort, in extern shared memory that is declared in three ways.
#include <stdio.h>
extern __shared__ int everywhere[];
__shared__ int total;
template <class T> struct Scratch {
    __device__ inline operator T *() {
        extern __shared__ __align__(16) unsigned char bytes[];
        return reinterpret_cast<T *>(bytes);
    }
};
template <typename T> __global__ void scan(T *v) {
    T *both = Scratch<T>();
    int t = threadIdx.x, n = blockDim.x, side = 0;
    both[t] = v[t];
    for (int d = 1; d < n; d *= 2, side ^= 1) {
        __syncthreads();
        both[!side * n + t] = both[side * n + t] + (t >= d ? both[side * n + t - d] : 0);
    }
    v[t] = both[side * n + t];
}
template __global__ void scan<int>(int *);
__device__ void order(int &a, int &b, bool up) {
    if ((a > b) != up)
        return;
    int kept = a;
    a = b;
    b = kept;
    atomicAdd(&total, 1);
}
__global__ void sort(int *v) {
    unsigned t = threadIdx.x;
    if (t == 0)
        total = 0;
    everywhere[t] = v[t] % 31;
    for (unsigned size = 2; size <= blockDim.x; size <<= 1)
        for (unsigned d = size >> 1; d; d >>= 1) {
            __syncthreads();
            if ((t ^ d) > t)
                order(everywhere[t], everywhere[t ^ d], !(t & size));
        }
    __syncthreads();
    v[t] = t ? everywhere[t] : total;
}
__global__ void mixed(long long *v) {
    extern __shared__ long long wide[];
    char *narrow = (char *)&wide[blockDim.x];
    wide[threadIdx.x] = v[threadIdx.x];
    narrow[threadIdx.x] = threadIdx.x;
    __syncthreads();
    v[threadIdx.x] = wide[127 - threadIdx.x] + narrow[127 - threadIdx.x];
}
int main() {
    int *v;
    long long *w;
    cudaMallocManaged(&v, 128 * sizeof *v);
    cudaMallocManaged(&w, 128 * sizeof *w);
    for (int i = 0; i < 128; i++)
        w[i] = (long long)(v[i] = i) << 32;
    scan<<<1, 128, 256 * sizeof *v>>>(v);
    sort<<<1, 128, 128 * sizeof *v>>>(v);
    scan<long long><<<1, 128, 256 * sizeof *w, 0>>>(w);
    mixed<<<1, 128, 128 * 9>>>(w);
    cudaDeviceSynchronize();
    printf("%d %d %d %lld\n", v[0], v[64], v[127], w[0]);
    cudaFree(v);
    cudaFree(w);
}
