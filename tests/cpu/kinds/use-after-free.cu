#include "cases.h"

__global__ void increment(int *v) {
    v[0]++; // <- after_a_reset <- freed_by_a_copys_destructor
}
CASE(after_a_reset) {
    int *v = (new Ints(1))->p;
    if (!fixed)
        cudaDeviceReset();
    increment<<<1, 1>>>(v);
    cudaDeviceReset();
}
static void look_at(Ints) {}
CASE(freed_by_a_copys_destructor) {
    Ints v(1);
    if (!fixed)
        look_at(v);
    increment<<<1, 1>>>(v);
}
CASE(copied_back_too_late) {
    int host, *v = (new Ints(1))->p;
    cudaFree(fixed ? NULL : v);
    cudaMemcpy(&host, v, 4, cudaMemcpyDeviceToHost); // <- copied_back_too_late
    cudaFree(fixed ? v : NULL);
}
CASE(managed_printed_too_late) {
    int *v;
    cudaMallocManaged(&v, 4);
    *v = 1;
    cudaFree(fixed ? NULL : v);
    printf("%d\n", *v); // <- managed_printed_too_late
    cudaFree(fixed ? v : NULL);
}
CASE(large_host_array) {
    int *host = (int *)calloc(1 << 20, 4);
    free(fixed ? NULL : host);
    cudaMemcpy(Ints(4), host, 16, cudaMemcpyHostToDevice); // <- large_host_array
}
__global__ void heap(bool fixed) {
    int *v = new int(1);
    delete (fixed ? NULL : v);
    *v = 2; // <- kernel_heap
}
CASE(kernel_heap) {
    heap<<<1, 1>>>(fixed);
}
