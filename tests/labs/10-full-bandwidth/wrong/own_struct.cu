// Four floats in a struct are aligned like one, so nvcc moves them one by one.
#include "lab10.h"

struct four {
    float x, y, z, w;
};

__global__ void by_fours(const four *a, const four *b, four *c, size_t fours) {
    size_t t = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (t >= fours)
        return;
    four x = a[t], y = b[t], sum = {x.x + y.x, x.y + y.y, x.z + y.z, x.w + y.w};
    c[t] = sum;
}

__global__ void by_ones(const float *a, const float *b, float *c, size_t first, size_t n) {
    for (size_t i = first + blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x)
        c[i] = a[i] + b[i];
}

void fast_add(const float *a, const float *b, float *c, size_t n) {
    by_fours<<<n / 1024 + 1, 256>>>((const four *)a, (const four *)b, (four *)c, n / 4);
    by_ones<<<1, 32>>>(a, b, c, n / 4 * 4, n);
}
// Diagnosis: narrow-accesses, 7/10
