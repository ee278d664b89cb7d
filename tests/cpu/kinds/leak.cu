#include "cases.h"

CASE(pointer_overwritten) {
    int *v;
    cudaMalloc(&v, 4); // <- pointer_overwritten
    if (fixed)
        cudaFree(v);
    cudaMalloc(&v, 8);
    cudaFree(v);
}
CASE(pinned) {
    int *v;
    cudaMallocHost(&v, 4); // <- pinned
    if (fixed)
        cudaFreeHost(v);
}
CASE(rows_of_a_table) {
    int **rows;
    cudaMallocManaged(&rows, 3 * sizeof *rows);
    for (int i = 0; i < 3; i++)
        cudaMallocManaged(&rows[i], 4); // <- rows_of_a_table
    for (int i = 0; fixed && i < 3; i++)
        cudaFree(rows[i]);
    cudaFree(rows);
}
