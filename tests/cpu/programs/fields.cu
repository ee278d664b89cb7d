// Every way to reach a field, since labcc rewrites what stands before the dot or the arrow.
#include <stdio.h>

struct body {
    float4 place;
    const float2 *speeds;
    unsigned kind : 3;
    __device__ float height() const {
        return this->place.y;
    }
};

struct view {
    const float4 *v;
    __device__ float4 operator[](int i) const {
        return v[i];
    }
    __device__ const float4 *operator->() const {
        return v;
    }
};

__constant__ float4 origin[1] = {{1, 2, 3, 4}};

__device__ const float4 *same(const float4 *v) {
    return v;
}

template <class T> __device__ float last(const T *v) {
    return (v)->w;
}

__global__ void reach(float4 *v, float *out) {
    __shared__ float2 speeds[2];
    speeds[0].x = speeds[1].y = 5;
    for (int i = 0; i < 2; i++)
        (v + i)->x = i + 1, (*(v + i)).y = 3, v[i].z = 4, (&v[i])->w = 6;
    body bodies[1] = {{v[1], speeds, 5}};
    view seen = {v};
    const float &kept = seen[1].x;
    auto twice = [&](const float4 &one) -> float { return 2 * one.z; };
    int n = 0, i = 0;
    if (v[0].z > 0)
        (v + 1)->w++;
    else
        (v)->w--;
    out[n++] = v[i++].x + v[1].w;
    out[n++] = i + sizeof v[0].x + sizeof(v->y) + (int)(v)->z;
    out[n++] = bodies[0].speeds[1].y + bodies->kind + bodies[0].height();
    out[n++] = seen->y + kept + twice(v[0]) + ::origin[0].z + origin->w;
    out[n++] = same(v)->z + last<float4>(v) + static_cast<const float4 *>((void *)v)[1].x + (3 > (v)->x);
    out[n++] = -v[0].y * *&v[1].z + (n ? v : v + 1)->x + make_float2(1, 2).y;
}

int main(void) {
    float4 *d_v;
    float *d_out, out[6];
    cudaMalloc(&d_v, 2 * sizeof *d_v);
    cudaMalloc(&d_out, sizeof out);
    reach<<<1, 1>>>(d_v, d_out);
    cudaMemcpy(out, d_out, sizeof out, cudaMemcpyDeviceToHost);
    for (float value : out)
        printf("%g\n", value);
    cudaFree(d_v);
    cudaFree(d_out);
    return 0;
}
