#include "shift.h"
int *counting_numbers(int n) {
    int *v = NULL;
    if (cudaMallocManaged((void **)&v, n * sizeof *v, cudaMemAttachGlobal) == cudaSuccess)
        for (int i = 0; i < n; i++)
            v[i] = i;
    return v;
}
