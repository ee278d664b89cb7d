// A stencil with a halo in shared memory and weights in constant memory; heat flow on pitched rows.
#include <stdio.h>
#define RADIUS 3
#define BLOCK 64
const int N = 256, W = 37, H = 21;
__constant__ int weights[2 * RADIUS + 1];
__global__ void smooth(const int *__restrict__ in, int *__restrict__ out) {
    __shared__ int window[BLOCK + 2 * RADIUS];
    int at = blockIdx.x * blockDim.x + threadIdx.x, mine = threadIdx.x + RADIUS;
    window[mine] = in[at];
    if (threadIdx.x < RADIUS) {
        window[mine - RADIUS] = in[at - RADIUS];
        window[mine + BLOCK] = __ldg(in + at + BLOCK);
    }
    __syncthreads();
    int sum = 0;
#pragma unroll
    for (int k = -RADIUS; k <= RADIUS; k++)
        sum += weights[k + RADIUS] * window[mine + k];
    out[at] = sum;
}
#define ROW(plate, y) ((float *)((char *)(plate) + (y)*pitch))
__global__ void __launch_bounds__(128, 2) cool(const float *from, float *to, size_t pitch) {
    int x = blockIdx.x * 16 + threadIdx.x, y = blockIdx.y * 8 + threadIdx.y;
    if (x >= W || y >= H)
        return;
    ROW(to, y)
    [x] = (ROW(from, max(y - 1, 0))[x] + ROW(from, min(y + 1, H - 1))[x] + ROW(from, y)[max(x - 1, 0)] +
           ROW(from, y)[min(x + 1, W - 1)]) /
          4;
}
int main() {
    int in[N + 2 * RADIUS], out[N], w[] = {1, 2, 3, 4, 3, 2, 1}, *d_in, *d_out;
    for (int i = 0; i < N + 2 * RADIUS; i++)
        in[i] = i * i % 17;
    cudaMalloc(&d_in, sizeof in);
    cudaMalloc(&d_out, sizeof out);
    cudaMemcpy(d_in, in, sizeof in, cudaMemcpyHostToDevice);
    cudaMemcpyToSymbol(weights, w, sizeof w);
    smooth<<<N / BLOCK, BLOCK>>>(d_in + RADIUS, d_out);
    cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost);
    printf("%d %d %d\n", out[0], out[64], out[N - 1]);
    static float plate[H][W], padded[H * 128];
    float *a, *b;
    size_t pitch;
    plate[10][18] = 4096;
    cudaMallocPitch(&a, &pitch, sizeof plate[0], H);
    cudaMallocPitch((void **)&b, &pitch, sizeof plate[0], H);
    cudaMemcpy2D(a, pitch, plate, sizeof plate[0], sizeof plate[0], H, cudaMemcpyHostToDevice);
    for (int step = 0; step < 4; step++)
        cool<<<dim3(3, 3), dim3(16, 8)>>>(step % 2 ? b : a, step % 2 ? a : b, pitch);
    cudaMemcpy2D(plate, sizeof plate[0], a, pitch, sizeof plate[0], H, cudaMemcpyDeviceToHost);
    cudaMemcpy(padded, a, pitch * H, cudaMemcpyDeviceToHost);
    printf("%g %g\n", plate[10][18], padded[11 * 128 + 19]);
    cudaFree(d_in);
    cudaFree(d_out);
    cudaFree(a);
    cudaFree(b);
}
