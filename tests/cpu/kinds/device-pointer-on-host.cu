#include "cases.h"
#include <algorithm>
#include <iostream>

// Memory that the host may use only when the case is fixed.
template <class T> static T *zeros(int n) {
    T *p;
    fixed ? cudaMallocManaged(&p, n * sizeof(T)) : cudaMalloc(&p, n * sizeof(T));
    cudaMemset(p, 0, n * sizeof(T));
    return p;
}

CASE(filled_by_a_loop) {
    int *v = zeros<int>(4);
    v[0] = 1; // <- filled_by_a_loop
    cudaFree(v);
}
CASE(given_to_memset) {
    int *v = zeros<int>(400);
    memset(v, 0, 1600); // <- given_to_memset
    cudaFree(v);
}
CASE(given_to_printf) {
    char *text = zeros<char>(4);
    printf("%s%d\n", text, 1); // <- given_to_printf
    cudaFree(text);
}
CASE(given_to_cout) {
    float *v = zeros<float>(1);
    std::cout << *v; // <- given_to_cout
    cudaFree(v);
}
CASE(given_to_sort) {
    int *v = zeros<int>(4);
    std::sort(v, v + 4); // <- given_to_sort
    cudaFree(v);
}
CASE(given_to_fwrite) {
    char *v = zeros<char>(1 << 16);
    FILE *file = tmpfile();
    fwrite(v, 1, 1 << 16, file); // <- given_to_fwrite
    cudaFree(v);
}
CASE(rows_allocated_in_place) {
    int **rows = zeros<int *>(2);
    cudaMalloc(&rows[0], 16); // <- rows_allocated_in_place
    if (fixed)
        cudaFree(rows[0]);
    cudaFree(rows);
}
__constant__ float weights[3];
CASE(constant_assigned) {
    float one = 1;
    if (fixed)
        cudaMemcpyToSymbol(weights, &one, sizeof one);
    else
        weights[0] = one; // <- constant_assigned
}
