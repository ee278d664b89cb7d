// A tiled product of doubles, with matrices passed and returned by value and a ragged edge.
#include <cstdio>
#include <vector>
typedef struct {
    int rows, columns;
    double *at;
} Matrix;
__device__ Matrix from_row(Matrix m, int row) {
    Matrix rest;
    rest.rows = m.rows - row;
    rest.columns = m.columns;
    rest.at = m.at + row * m.columns;
    return rest;
}
__device__ __forceinline__ double element(const Matrix m, int row, int column) {
    return row < m.rows && column < m.columns ? m.at[row * m.columns + column] : 0;
}
template <int TILE = 8> __global__ void multiply(const Matrix a, const Matrix b, Matrix c) {
    int x = threadIdx.x, y = threadIdx.y, row = blockIdx.y * TILE + y, column = blockIdx.x * TILE + x;
    double sum = 0;
    for (int k = 0; k < a.columns; k += TILE) {
        __shared__ double left[TILE][TILE], right[TILE][TILE + 1];
        left[y][x] = element(a, row, k + x);
        right[y][x] = element(from_row(b, k), y, column);
        __syncthreads();
        for (int j = 0; j < TILE; ++j)
            sum += left[y][j] * right[j][x];
        __syncthreads();
    }
    if (row < c.rows && column < c.columns)
        c.at[row * c.columns + column] = sum;
}
static Matrix make(int rows, int columns) {
    std::vector<double> values(rows * columns);
    for (size_t i = 0; i < values.size(); i++)
        values[i] = i % 7 * 0.5;
    Matrix m = {rows, columns, nullptr};
    cudaMalloc(&m.at, values.size() * sizeof(double));
    cudaMemcpy(m.at, values.data(), values.size() * sizeof(double), cudaMemcpyHostToDevice);
    return m;
}
int main() {
    Matrix a = make(19, 23), b = make(23, 11), c = make(19, 11);
    multiply<><<<dim3(2, 3), dim3(8, 8)>>>(a, b, c);
    multiply<16><<<dim3(1, 2), dim3(16, 16)>>>(a, b, c);
    std::vector<double> result(19 * 11);
    cudaMemcpy(&result[0], c.at, result.size() * sizeof(double), cudaMemcpyDeviceToHost);
    std::printf("%g %g\n", result.front(), result.back());
    for (Matrix m : {a, b, c})
        cudaFree(m.at);
}
