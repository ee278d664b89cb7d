// Kernels, device functions and device variables across files, with host code in C and C++.
#include "shift.h"
#include <cstdio>
static int min = 3; // only a .cu file has CUDA's min
int main() {
    int *v = counting_numbers(8), calls = shift_all(v, 8);
    std::printf("%d %d %g\n", calls, v[7], make_float2(0, twice(min)).y);
    return cudaFree(v);
}
