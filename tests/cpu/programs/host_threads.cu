// Host threads that each use the device, and that fill managed memory.
#include <cstdio>
#include <thread>
#include <vector>
__global__ void rotate(int *v) {
    int mine = v[(threadIdx.x + 1) % 64];
    __syncthreads();
    v[threadIdx.x] = mine;
}
static void work(int id, int *result) {
    std::vector<int> v(64);
    int *d;
    cudaStream_t stream;
    for (int i = 0; i < 64; i++)
        v[i] = id * 100 + i;
    cudaStreamCreate(&stream);
    cudaMalloc(&d, 256);
    cudaMemcpyAsync(d, v.data(), 256, cudaMemcpyHostToDevice, stream);
    for (int i = 0; i < 50; i++)
        rotate<<<1, 64, 0, stream>>>(d);
    cudaMemcpyAsync(v.data(), d, 256, cudaMemcpyDeviceToHost, stream);
    cudaStreamSynchronize(stream);
    for (int i = 0; i < 16; i++)
        result[i] = v[i];
    cudaFree(d);
    cudaStreamDestroy(stream);
}
int main() {
    int *results;
    cudaMallocManaged(&results, 256);
    std::vector<std::thread> threads;
    for (int id = 1; id < 4; id++)
        threads.emplace_back(work, id, results + 16 * id);
    work(0, results);
    for (auto &thread : threads)
        thread.join();
    rotate<<<1, 64>>>(results);
    cudaDeviceSynchronize();
    printf("%d %d %d\n", results[0], results[20], results[62]);
    cudaFree(results);
}
