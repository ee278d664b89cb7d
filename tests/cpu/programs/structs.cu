// Structs with padding, bit fields and unions; a large one by value; vectors; a deep copy.
#include <stdio.h>
struct Particle {
    char kind;
    double mass;
    short charge;
    float3 at;
    unsigned alive : 1, age : 7;
};
struct Table {
    int values[600];
};
struct __align__(8) Bag {
    int count;
    float4 *items;
};
union Word {
    unsigned whole;
    uchar4 bytes;
};
inline __host__ __device__ float4 operator+(float4 a, const float4 &b) {
    return make_float4(a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w);
}
__global__ void create(Particle *all, Table table, dim3 shape) {
    Particle &p = all[threadIdx.x];
    p.kind = 'a' + threadIdx.x;
    p.mass = table.values[599 - threadIdx.x];
    p.charge = shape.y;
    p.at = make_float3(1, 2, threadIdx.x);
    p.alive = 1;
    p.age = threadIdx.x;
}
__global__ void reverse(Particle *all) {
    __shared__ Particle held[16];
    held[threadIdx.x] = all[threadIdx.x];
    __syncthreads();
    all[threadIdx.x] = held[15 - threadIdx.x];
}
__global__ void double_up(Bag *bag) {
    Word w;
    w.whole = 0x04030201;
    int local[4];
    memset(local, 0, sizeof local);
    memcpy(local, &w, 4);
    float4 *item = bag->items + threadIdx.x;
    *item = *item + *item;
    item->w = w.bytes.z + local[3];
}
int main() {
    Table table;
    Particle all[16], *d_all;
    float4 items[2] = {{1, 2, 3, 4}, {5, 6, 7, 8}};
    Bag bag = {2}, *d_bag;
    for (int i = 0; i < 600; i++)
        table.values[i] = i;
    cudaMalloc((void **)&d_all, sizeof all);
    cudaMalloc(&d_bag, sizeof bag);
    cudaMalloc(&(bag.items), sizeof items);
    cudaMemcpy(bag.items, items, sizeof items, cudaMemcpyHostToDevice);
    // NOLINTNEXTLINE(bugprone-sizeof-expression): it is the pointer that is copied
    cudaMemcpy(&d_bag->items, &bag.items, sizeof bag.items, cudaMemcpyHostToDevice);
    create<<<1, 16>>>(d_all, table, dim3(1, 9));
    reverse<<<1, 16>>>(d_all);
    double_up<<<1, 2>>>(d_bag);
    cudaMemcpy(all, d_all, sizeof all, cudaMemcpyDeviceToHost);
    cudaMemcpy(items, bag.items, sizeof items, cudaMemcpyDeviceToHost);
    printf("%c %g %d %g %d, %g %g\n", all[0].kind, all[0].mass, all[0].charge, all[0].at.z, all[0].age,
           items[1].x, items[1].w);
    cudaFree(d_all);
    cudaFree(d_bag);
    cudaFree(bag.items);
}
