#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#define POINTS 64
#ifdef FIXED
#define HEADER 4
#else
#define HEADER 3
#endif

__global__ void make_points(const float *origin, float4 *points) {
    float t = (float)threadIdx.x;
    float4 p = make_float4(origin[0] + t, origin[1] + t, origin[2] + t, 1.0f);
    points[threadIdx.x] = p; /* <- misaligned */
}

int main(void) {
    float buf[HEADER + 4 * POINTS] = {10, 20, 30}, *d_buf;
    int bad = 0;
    cudaMalloc((void **)&d_buf, sizeof buf);
    cudaMemcpy(d_buf, buf, sizeof buf, cudaMemcpyHostToDevice);
    make_points<<<1, POINTS>>>(d_buf, (float4 *)(d_buf + HEADER));
    cudaMemcpy(buf, d_buf, sizeof buf, cudaMemcpyDeviceToHost);
    for (int i = 0; i < POINTS; i++) {
        const float *p = buf + HEADER + 4 * i;
        bad += p[0] != 10 + i || p[1] != 20 + i || p[2] != 30 + i || p[3] != 1;
    }
    cudaFree(d_buf);
    printf("result: %s\n", bad ? "wrong" : "ok");
    return 0;
}
