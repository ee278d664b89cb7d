#include "cases.h"
#include <vector>

__global__ void increment(int *v) {
    v[threadIdx.x]++;
}
CASE(vector_data) {
    std::vector<int> v(4);
    increment<<<1, 4>>>(fixed ? Ints(4).p : v.data()); // <- vector_data
}
CASE(address_of_a_local) {
    int result = 0;
    increment<<<1, 1>>>(fixed ? Ints(1).p : &result); // <- address_of_a_local
}
CASE(address_of_the_pointer) {
    Ints v(1);
    increment<<<1, 1>>>(fixed ? v.p : (int *)&v.p); // <- address_of_the_pointer
}
static int global[4];
CASE(global_array) {
    increment<<<1, 4>>>(fixed ? Ints(4).p : global); // <- global_array
}
__device__ int table[4];
CASE(symbol_as_argument) {
    int *p = table;
    if (fixed)
        cudaGetSymbolAddress((void **)&p, table);
    increment<<<1, 4>>>(p); // <- symbol_as_argument
}

__global__ void first_letter(const char *text, int *out) {
    *out = *text;
}
CASE(string_literal) {
    first_letter<<<1, 1>>>(fixed ? Numbers<char>(1).p : "text", Ints(1)); // <- string_literal
}

struct Matrix {
    int n, *elements;
    ~Matrix() {}
};
__global__ void by_value(Matrix m) {
    m.elements[0] = m.n; // <- pointer_in_a_struct
}
CASE(pointer_in_a_struct) {
    int host[1];
    by_value<<<1, 1>>>({1, fixed ? Ints(1).p : host});
}

__global__ void by_reference(Matrix &m) {
    m.elements[0] = m.n;
}
CASE(reference_parameter) {
    Ints v(1);
    Matrix host = {1, v}, *managed;
    cudaMallocManaged(&managed, sizeof host);
    *managed = host;
    by_reference<<<1, 1>>>(fixed ? *managed : host); // <- reference_parameter
    cudaFree(managed);
}
