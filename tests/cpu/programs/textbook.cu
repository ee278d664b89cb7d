// The idioms of introductory books: error macros, a lock in a struct, a blocked scan, a sorting network.
#include <cuda.h>
#include <stdio.h>
#define HANDLE(call) handle(call, __FILE__, __LINE__)
static void handle(cudaError_t error, const char *file, int line) {
    if (error != cudaSuccess) {
        printf("%s at %s:%d\n", cudaGetErrorString(error), file, line);
        exit(EXIT_FAILURE);
    }
}
#define imin(a, b) ((a) < (b) ? (a) : (b))
const int N = 3 * 1024, threadsPerBlock = 128,
          blocksPerGrid = imin(8, (N + threadsPerBlock - 1) / threadsPerBlock);

struct Lock {
    int *mutex;
    Lock() {
        HANDLE(cudaMalloc((void **)&mutex, sizeof(int)));
        HANDLE(cudaMemset(mutex, 0, sizeof(int)));
    }
    __device__ void lock() {
        while (atomicCAS(mutex, 0, 1) != 0)
            ;
        __threadfence();
    }
    __device__ void unlock() {
        __threadfence();
        atomicExch(mutex, 0);
    }
};
__global__ void dot(Lock lock, const float *a, float *result) {
    __shared__ float cache[threadsPerBlock];
    float sum = 0;
    for (int i = threadIdx.x + blockIdx.x * blockDim.x; i < N; i += blockDim.x * gridDim.x)
        sum += a[i] * a[i];
    cache[threadIdx.x] = sum;
    __syncthreads();
    for (int i = blockDim.x / 2; i != 0; i /= 2) {
        if (threadIdx.x < i)
            cache[threadIdx.x] += cache[threadIdx.x + i];
        __syncthreads();
    }
    if (threadIdx.x == 0) {
        lock.lock();
        *result += cache[0];
        lock.unlock();
    }
}

struct Ball {
    float x, radius;
    __device__ float hit(float at, float *depth) {
        *depth = fabsf(at - x);
        return *depth < radius ? radius : -2e10f;
    }
};
__constant__ Ball balls[3];
__global__ void draw(unsigned char *pixels) {
    float best = 0;
    for (int i = 0; i < 3; i++) {
        float depth, height = balls[i].hit(threadIdx.x, &depth);
        best = height > best ? height - depth : best;
    }
    for (int channel = 0; channel < 3; channel++)
        pixels[threadIdx.x * 3 + channel] = 205 - (int)best * channel;
}

template <class T> struct SharedMemory {
    __device__ inline operator T *() {
        extern __shared__ int raw[];
        return (T *)raw;
    }
};
template <class T> __device__ inline void exchange(T &a, T &b) {
    T kept = a;
    a = b, b = kept;
}
template <class T, unsigned size> __global__ void bitonic(T *values) {
    T *s = SharedMemory<T>();
    const unsigned t = threadIdx.x;
    s[t] = values[t];
    __syncthreads();
    for (unsigned k = 2; k <= size; k *= 2)
        for (unsigned j = k / 2; j > 0; j /= 2) {
            if ((t ^ j) > t && ((t & k) == 0) == (s[t] > s[t ^ j]))
                exchange(s[t], s[t ^ j]);
            __syncthreads();
        }
    values[t] = s[t];
}

__device__ int depth_of(int n) {
    return n < 2 ? n : depth_of(n - 1) + depth_of(n - 2);
}
__device__ void sort(unsigned char *v, int n) {
    for (int i = 1; i < n; i++)
        for (int j = i; j > 0 && v[j] < v[j - 1]; j--)
            exchange(v[j], v[j - 1]);
}
__global__ void median(const unsigned char *pixels, int *out) {
    unsigned char window[9], spare[2] = {205, 1};
    for (int i = 0; i < 9; i++)
        window[i] = pixels[i * 5];
    sort(window, sizeof window);
    sort(spare, 2);
    *out = window[4] + spare[1] + depth_of(10);
}

int main(void) {
    float *a = (float *)malloc(N * sizeof(float)), *dev_a, *dev_sum, sum = 0;
    for (int i = 0; i < N; i++)
        a[i] = i * 7 % 11;
    HANDLE(cudaMalloc((void **)&dev_a, N * sizeof(float)));
    HANDLE(cudaMalloc((void **)&dev_sum, sizeof(float)));
    HANDLE(cudaMemcpy(dev_a, a, N * sizeof(float), cudaMemcpyHostToDevice));
    HANDLE(cudaMemcpy(dev_sum, &sum, sizeof(float), cudaMemcpyHostToDevice));
    Lock lock;
    dot<<<blocksPerGrid, threadsPerBlock>>>(lock, dev_a, dev_sum);
    bitonic<float, 64><<<1, 64, 64 * sizeof(float)>>>(dev_a);
    HANDLE(cudaMemcpy(&sum, dev_sum, sizeof(float), cudaMemcpyDeviceToHost));
    HANDLE(cudaMemcpy(a, dev_a, 64 * sizeof(float), cudaMemcpyDeviceToHost));
    printf("%g %g %g\n", sum, a[20], a[63]);

    // The output is copied in before anything has filled it, which is pointless and harmless.
    unsigned char *pixels = (unsigned char *)malloc(48), *dev_pixels;
    Ball some[] = {{2, 3}, {8, 2}, {13, 5}};
    int middle;
    HANDLE(cudaMalloc((void **)&dev_pixels, 48));
    HANDLE(cudaMemcpy(dev_pixels, pixels, 48, cudaMemcpyHostToDevice));
    HANDLE(cudaMemcpy(pixels, dev_pixels, 48, cudaMemcpyDeviceToHost));
    HANDLE(cudaMemcpyToSymbol(balls, some, sizeof some));
    draw<<<1, 16>>>(dev_pixels);
    median<<<1, 1>>>(dev_pixels, (int *)dev_sum);
    HANDLE(cudaMemcpy(pixels, dev_pixels, 48, cudaMemcpyDeviceToHost));
    HANDLE(cudaMemcpy(&middle, dev_sum, sizeof middle, cudaMemcpyDeviceToHost));
    printf("%d %d %d\n", pixels[8], pixels[41], middle);
    free(a);
    free(pixels);
    HANDLE(cudaDeviceReset());
}
