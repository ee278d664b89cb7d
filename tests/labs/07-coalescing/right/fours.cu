// A block for each column, with float4s that it reads field by field.
#include "lab7.h"

__global__ void add(const float *a, const float *b, float *c, int rows, size_t stride) {
    size_t top = blockIdx.x * stride;
    const float4 *a4 = (const float4 *)(a + top), *b4 = (const float4 *)(b + top);
    float4 *c4 = (float4 *)(c + top);
    for (int i = threadIdx.x; i < rows / 4; i += blockDim.x)
        c4[i] = make_float4(a4[i].x + b4[i].x, a4[i].y + b4[i].y, a4[i].z + b4[i].z, a4[i].w + b4[i].w);
    int row = rows / 4 * 4 + threadIdx.x;
    if (row < rows)
        c[top + row] = a[top + row] + b[top + row];
}

void add_column_major(const float *d_a, const float *d_b, float *d_c, int rows, int cols, size_t pitch) {
    if (rows && cols)
        add<<<cols, 64>>>(d_a, d_b, d_c, rows, pitch / sizeof(float));
}
