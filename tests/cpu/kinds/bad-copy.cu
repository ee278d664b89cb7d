#include "cases.h"
#include <vector>

const cudaMemcpyKind IN = cudaMemcpyHostToDevice, OUT = cudaMemcpyDeviceToHost;
static int host[64];
__constant__ int mask[4];

CASE(past_the_device_array) {
    cudaMemcpy(Ints(4), host, fixed ? 16 : 32, IN); // <- past_the_device_array
}
CASE(past_a_stack_array) {
    int small[4];
    cudaMemcpy((void *)&small[0], Ints(8), fixed ? 16 : 32, OUT); // <- past_a_stack_array
}
CASE(double_into_float) {
    float result;
    cudaMemcpy(&result, Ints(2), fixed ? 4 : 8, OUT); // <- double_into_float
}
CASE(past_a_vector) {
    std::vector<int> v(fixed ? 8 : 4);
    cudaMemcpy(v.data(), Ints(8), 32, OUT); // <- past_a_vector
}
CASE(address_of_the_pointer) {
    Ints v(8);
    cudaMemcpy(fixed ? (void *)v.p : &v.p, host, 32, IN); // <- address_of_the_pointer
}
static void allocate(int *p) {
    cudaMalloc(&p, 4);
    cudaFree(p);
}
CASE(allocated_by_value) {
    int *p = NULL;
    allocate(p);
    cudaMemcpy(fixed ? Ints(1).p : p, host, 4, IN); // <- allocated_by_value
}
CASE(forgiven_direction) {
    cudaMemcpy(Ints(4), Ints(4), 16, fixed ? cudaMemcpyDeviceToDevice : IN); // <- forgiven_direction
}
CASE(past_a_symbol) {
    cudaMemcpyToSymbol(mask, host, fixed ? 16 : 20); // <- past_a_symbol
}
CASE(symbol_from_too_little) {
    int two[2] = {1, 2};
    cudaMemcpyToSymbol(mask, two, fixed ? 8 : 16); // <- symbol_from_too_little
}
CASE(symbol_by_memcpy) {
    fixed ? cudaMemcpyToSymbol(mask, host, 16) : cudaMemcpy(mask, host, 16, IN); // <- symbol_by_memcpy
}
CASE(memset_of_host_memory) {
    cudaMemset(fixed ? Ints(4).p : host, 0, 16); // <- memset_of_host_memory
}
CASE(device_pitch_for_the_host) {
    int grid[4][4] = {}, *v;
    size_t pitch;
    cudaMallocPitch(&v, &pitch, 16, 4);
    cudaMemcpy2D(v, pitch, grid, fixed ? 16 : pitch, 16, 4, IN); // <- device_pitch_for_the_host
    cudaFree(v);
}
