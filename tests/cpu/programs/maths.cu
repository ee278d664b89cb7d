// The maths library, intrinsics and every family of atomics.
#include <cuda.h>
#include <float.h>
#include <math_constants.h>
#include <stdint.h>
#include <stdio.h>
__global__ void show(float x, double y, int n) {
    float s, c, p, q;
    sincosf(x, &s, &c);
    sincospif(x, &p, &q);
    printf("%.3f %.3f %.3f %.3f %.3f %.3f\n", s, c, p, __expf(x), rsqrtf(x), pow(x, 2) + sqrt(y));
    printf("%.3f %.3f %.3f %g %g %g\n", __fdividef(x, 3), __sinf(x), normcdf(y), abs(-x), min(x, y),
           fminf(FLT_MAX, CUDART_INF_F));
    printf("%d %d %d %x %d %u\n", __clz(n), __popcll(-1), __mul24(n, -n), __brev(n), __float2int_rn(2.5f),
           max(n, 3u));
    printf("%d %d %x %x %d\n", (int)isnan(x), (int)isinf(1 / (x - x)),
           __byte_perm(0x33221100, 0x77665544, 0x0257), __funnelshift_l(1u << 31, 1, n), __hadd(n, -20));
    printf("%d %d %u %d\n", __float2int_rz(x * 1e20f), __float2int_rn(-x * 1e20f), __float2uint_rz(-x),
           __double2int_rz(y));
}
__device__ struct {
    int low, high, bits;
    unsigned wraps;
    unsigned long long sum;
    double half;
} tally = {99, -1, 0, 0, 0, 0};
__global__ void gather() {
    int t = threadIdx.x;
    atomicMin(&tally.low, t);
    atomicMax(&tally.high, t);
    atomicOr(&tally.bits, 1 << t % 8);
    atomicInc(&tally.wraps, 6);
    atomicAdd(&tally.sum, (uint64_t)t << 33);
    atomicAdd(&tally.half, 0.5);
}
int main() {
    decltype(tally) got;
    show<<<1, 1>>>(0.25f, 2.25, 5);
    gather<<<3, 50>>>();
    cudaMemcpyFromSymbol(&got, tally, sizeof got);
    printf("%d %d %d %u %llu %g %d\n", got.low, got.high, got.bits, got.wraps, got.sum, got.half,
           CUDA_VERSION >= 12000);
}
