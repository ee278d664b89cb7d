#include "shift.h"
__global__ void shift(int *v) {
    v[threadIdx.x] = shifted(v[threadIdx.x]);
}
