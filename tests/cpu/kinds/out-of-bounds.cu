#include "cases.h"
#include <vector>

__global__ void left(int *in, int *out, bool fixed) {
    unsigned i = threadIdx.x;
    if (i > 0 || !fixed)
        out[i] = in[i - 1]; // <- unsigned_wraps
}
CASE(unsigned_wraps) {
    left<<<1, 8>>>(Ints(8), Ints(8), fixed);
}

__global__ void swapped(int *m, int rows, int columns, bool fixed) {
    int r = threadIdx.y, c = threadIdx.x;
    m[r * (fixed ? columns : rows) + c] = 0; // <- wrong_stride
}
CASE(wrong_stride) {
    swapped<<<1, dim3(2, 8)>>>(Ints(16), 8, 2, fixed);
}

__global__ void halo(int *out, int radius) {
    __shared__ int window[34];
    window[threadIdx.x + radius] = 1; // <- shared_halo
    out[threadIdx.x] = 0;
}
CASE(shared_halo) {
    halo<<<1, 32>>>(Ints(32), fixed ? 2 : 3);
}

__global__ void tile() {
    __shared__ float t[8][8];
    t[threadIdx.y][threadIdx.x] = 0; // <- shared_row
}
CASE(shared_row) {
    tile<<<1, dim3(fixed ? 8 : 16, 4)>>>();
}

template <class T> __global__ void dynamic() {
    extern __shared__ unsigned char raw[];
    reinterpret_cast<T *>(raw)[threadIdx.x] = 0; // <- no_third_number <- third_number_counts_elements
}
CASE(no_third_number) {
    dynamic<int><<<1, 32, fixed ? 128 : 0>>>();
}
CASE(third_number_counts_elements) {
    dynamic<double><<<1, 32, fixed ? 256 : 32>>>();
}

__device__ int sum_of(const int *v, int n) {
    int sum = 0;
    for (int i = 0; i < n; i++)
        sum += v[i]; // <- constant_by_pointer <- local_by_pointer
    return sum;
}
__constant__ int mask[64];
__constant__ int after_mask[64];
__global__ void masked(int *out, int n) {
    *out = sum_of(mask, n) + after_mask[0];
}
CASE(constant_by_pointer) {
    masked<<<1, 1>>>(Ints(1), fixed ? 64 : 65);
}

__global__ void indexed(int *out) {
    out[threadIdx.x] = mask[threadIdx.x]; // <- constant_by_index
}
CASE(constant_by_index) {
    indexed<<<1, fixed ? 64 : 65>>>(Ints(65));
}

__device__ int bins[10];
__global__ void count(int *v) {
    atomicAdd(&bins[v[threadIdx.x]], 1); // <- atomic_one_past
}
CASE(atomic_one_past) {
    count<<<1, fixed ? 10 : 11>>>(Ints(11));
}

__global__ void local(int *out, int n) {
    int window[4];
    for (int i = 0; i < n; i++)
        window[i] = i; // <- local_by_index
    *out = window[0];
}
CASE(local_by_index) {
    local<<<1, 1>>>(Ints(1), fixed ? 4 : 5);
}

__global__ void local_sum(int *out, int n) {
    int window[3] = {1, 2, 3};
    *out = sum_of(window, n);
}
CASE(local_by_pointer) {
    local_sum<<<1, 1>>>(Ints(1), fixed ? 3 : 4);
}

__device__ void fill(char *to, int n) {
    while (n--)
        *to++ = 'x'; // <- local_bytes
}
__global__ void local_text(int n) {
    char first[5], second[5];
    fill(first, 5);
    fill(second, n);
}
CASE(local_bytes) {
    local_text<<<1, 2>>>(fixed ? 5 : 6);
}

__global__ void by_four(int4 *v) {
    v[threadIdx.x] = make_int4(0, 0, 0, 0); // <- vector_tail
}
CASE(vector_tail) {
    by_four<<<1, fixed ? 2 : 3>>>((int4 *)Ints(10).p);
}

__global__ void heap(int n) {
    int *v = (int *)malloc(n);
    v[3] = 0; // <- kernel_heap
    free(v);
}
CASE(kernel_heap) {
    heap<<<1, 1>>>(fixed ? 16 : 4);
}

__global__ void field_of(float4 *out, int k) {
    __shared__ float4 tile[2][2];
    tile[0][0] = tile[0][1] = tile[1][0] = float4{};
    out->x = tile[0][k].x; // <- field_past_row
}
CASE(field_past_row) {
    Ints out(4);
    field_of<<<1, 1>>>((float4 *)out.p, fixed ? 1 : 2);
}

CASE(host_malloc) {
    float *v = (float *)malloc(fixed ? 400 : 100);
    for (int i = 0; i < 100; i++)
        v[i] = 0; // <- host_malloc
    free(v);
}

CASE(host_vector) {
    std::vector<int> v;
    fixed ? v.resize(9) : v.reserve(8);
    v[8] = 0; // <- host_vector
}

CASE(host_stack) {
    int v[4];
    for (int i = 0; i <= 4 - fixed; i++)
        v[i] = 0; // <- host_stack
}

CASE(host_managed) {
    int *v;
    cudaMallocManaged(&v, fixed ? 32 : 8);
    v[7] = 0; // <- host_managed
    cudaFree(v);
}
