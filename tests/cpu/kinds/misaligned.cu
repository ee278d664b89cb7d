#include "cases.h"

__global__ void carve(int ints) {
    extern __shared__ int counts[];
    double *sums = (double *)&counts[ints];
    sums[threadIdx.x] = 0; // <- doubles_after_ints
}
CASE(doubles_after_ints) {
    carve<<<1, 2, 64>>>(fixed ? 4 : 3);
}

__global__ void word(char *bytes, int at, int *out) {
    *out = *(int *)(bytes + at); // <- int_in_bytes
}
CASE(int_in_bytes) {
    word<<<1, 1>>>(Numbers<char>(16), fixed ? 4 : 1, Ints(1));
}

#ifndef __clang__ // which does not test the copy of a struct
__global__ void rows(float *m, int columns, float *out) {
    float2 pair = *reinterpret_cast<float2 *>(m + threadIdx.x * columns); // <- odd_row_length
    out[threadIdx.x] = pair.x;
}
CASE(odd_row_length) {
    rows<<<1, 2>>>(Numbers<float>(8), fixed ? 4 : 3, Numbers<float>(2));
}

__global__ void clear(int *v, int at) {
    reinterpret_cast<int4 *>(v + at)[0] = make_int4(0, 0, 0, 0); // <- vector_store
}
CASE(vector_store) {
    clear<<<1, 1>>>(Ints(8), fixed ? 4 : 2);
}
#endif

__global__ void count(char *bins, int at) {
    atomicAdd((int *)&bins[at], 1); // <- atomic_on_a_byte
}
CASE(atomic_on_a_byte) {
    count<<<1, 1>>>(Numbers<char>(8), fixed ? 4 : 2);
}

__global__ void in_local(int at, int *out) {
    __align__(8) char bytes[16] = {};
    *out = *(int *)(bytes + at); // <- local_bytes
}
CASE(local_bytes) {
    in_local<<<1, 1>>>(fixed ? 4 : 2, Ints(1));
}
