#include "cases.h"

__global__ void nothing() {}
CASE(no_blocks) {
    nothing<<<(100 + fixed * 255) / 256, 256>>>(); // <- no_blocks
}
CASE(negative_blocks) {
    nothing<<<fixed ? 1 : -1, 1>>>(); // <- negative_blocks
}
CASE(square_block) {
    nothing<<<1, dim3(fixed ? 16 : 64, 64)>>>(); // <- square_block
}
CASE(zero_for_unused_size) {
    nothing<<<1, dim3(8, 8, fixed)>>>(); // <- zero_for_unused_size
}
CASE(deep_block) {
    nothing<<<1, dim3(1, 1, fixed ? 64 : 65)>>>(); // <- deep_block
}
CASE(too_much_shared) {
    nothing<<<1, 1, fixed ? 48 << 10 : 64 << 10>>>(); // <- too_much_shared
}
__global__ void both() {
    __shared__ char first[40000];
    first[0] = 0;
}
CASE(static_and_dynamic_shared) {
    both<<<1, 1, fixed ? 9000 : 10000>>>(); // <- static_and_dynamic_shared
}
template <int most> __global__ void __launch_bounds__(most << 1, 2) bounded() {}
CASE(past_launch_bounds) {
    bounded<32><<<1, fixed ? 64 : 65>>>(); // <- past_launch_bounds
}
CASE(destroyed_stream) {
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    if (!fixed)
        cudaStreamDestroy(stream);
    nothing<<<1, 1, 0, stream>>>(); // <- destroyed_stream
}
