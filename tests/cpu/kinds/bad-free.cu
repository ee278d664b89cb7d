#include "cases.h"

static int *from_cuda_malloc() {
    return (new Ints(4))->p;
}
CASE(free_of_device_memory) {
    int *v = from_cuda_malloc();
    fixed ? (void)cudaFree(v) : free(v); // <- free_of_device_memory
}
CASE(delete_of_managed_memory) {
    int *v;
    cudaMallocManaged(&v, 4);
    fixed ? (void)cudaFree(v) : delete[] v; // <- delete_of_managed_memory
}
CASE(cuda_free_of_host_memory) {
    void *v = malloc(4);
    fixed ? free(v) : (void)cudaFree(v); // <- cuda_free_of_host_memory
}
CASE(cuda_free_of_pinned_memory) {
    int *v;
    cudaMallocHost(&v, 4);
    fixed ? cudaFreeHost(v) : cudaFree(v); // <- cuda_free_of_pinned_memory
}
CASE(pointer_moved) {
    cudaFree(from_cuda_malloc() + !fixed); // <- pointer_moved
}
CASE(address_of_the_pointer) {
    int *v = from_cuda_malloc();
    cudaFree(fixed ? (void *)v : &v); // <- address_of_the_pointer
}
__device__ int table[4];
CASE(device_variable) {
    cudaFree(fixed ? NULL : table); // <- device_variable
}
CASE(host_memory_twice) {
    void *v = malloc(1 << 20);
    free(v);
    free(fixed ? NULL : v); // <- host_memory_twice
}
__global__ void release(int *v) {
    free(v); // <- in_a_kernel
}
CASE(in_a_kernel) {
    release<<<1, 1>>>(fixed ? NULL : Ints(1).p);
}
