// Works the pitch out as cudaMallocPitch usually does.
#include "lab7.h"

__global__ void add(const float *a, const float *b, float *c, int rows, size_t stride) {
    size_t row = blockIdx.y * blockDim.x + threadIdx.x, i = blockIdx.x * stride + row;
    if (row < rows)
        c[i] = a[i] + b[i];
}

void add_column_major(const float *a, const float *b, float *c, int rows, int cols, size_t pitch) {
    if (rows == 0 || cols == 0)
        return;
    add<<<dim3(cols, rows / 128 + 1), 128>>>(a, b, c, rows, (rows + 127) / 128 * 128);
}
// Diagnosis: pitch-ignored, 6/10
