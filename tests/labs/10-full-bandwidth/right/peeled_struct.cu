// A struct of its own, two for each thread. Arrays that are out of line alike lose only a head.
#include "lab10.h"

#include <stdint.h>

struct alignas(16) four {
    float at[4];
};

__global__ void add_fours(const four *a, const four *b, four *c, size_t count) {
    for (size_t i = blockIdx.x * 128UL + threadIdx.x; i < (blockIdx.x + 1) * 128UL && i < count; i += 64) {
        four x = a[i], y = b[i];
        for (int k = 0; k < 4; k++)
            x.at[k] += y.at[k];
        c[i] = x;
    }
}

__global__ void add_ones(const float *a, const float *b, float *c, size_t from, size_t to) {
    for (size_t i = from + threadIdx.x; i < to; i += blockDim.x)
        c[i] = a[i] + b[i];
}

void fast_add(const float *d_a, const float *d_b, float *d_c, size_t n) {
    size_t offset = (uintptr_t)d_a % 16, head = (16 - offset) % 16 / 4;
    if ((uintptr_t)d_b % 16 != offset || (uintptr_t)d_c % 16 != offset || head > n)
        head = n;
    size_t count = (n - head) / 4;
    add_ones<<<1, 256>>>(d_a, d_b, d_c, 0, head);
    if (count)
        add_fours<<<(count + 127) / 128, 64>>>((const four *)(d_a + head), (const four *)(d_b + head),
                                               (four *)(d_c + head), count);
    add_ones<<<1, 32>>>(d_a, d_b, d_c, head + 4 * count, n);
}
