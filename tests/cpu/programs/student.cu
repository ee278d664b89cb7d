// C++ as students write it: managed classes, namespaces, operators, templates and the standard library.
#include "cuda_runtime.h"
#include "device_launch_parameters.h"
#include <chrono>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct Managed {
    void *operator new(size_t size) {
        void *memory;
        cudaMallocManaged(&memory, size);
        return memory;
    }
    void operator delete(void *memory) {
        cudaFree(memory);
    }
};
class Text : public Managed {
    int length;
    char *data;

  public:
    Text(const string &from) : length(from.size()) {
        cudaMallocManaged(&data, length + 1);
        data[from.copy(data, length)] = 0;
    }
    Text(const Text &other) : Text(string(other.data)) {}
    ~Text() {
        cudaFree(data);
    }
    __host__ __device__ char &operator[](int at) {
        return data[at];
    }
    friend ostream &operator<<(ostream &out, const Text &text) {
        return out << text.data;
    }
};
__global__ void by_reference(Text &text) {
    text[threadIdx.x] -= 32;
}
__global__ void by_value(Text text) {
    text[0] = '?';
}

class vec3 {
  public:
    float e[3];
    __host__ __device__ vec3() {}
    __host__ __device__ vec3(float x, float y, float z) : e{x, y, z} {}
    __host__ __device__ inline vec3 &operator+=(const vec3 &v);
    __host__ __device__ float length() const {
        return sqrt(e[0] * e[0] + e[1] * e[1] + e[2] * e[2]);
    }
};
__host__ __device__ inline vec3 &vec3::operator+=(const vec3 &v) {
    for (int i = 0; i < 3; i++)
        e[i] += v.e[i];
    return *this;
}
inline __host__ __device__ float3 operator*(float3 a, float b) {
    return make_float3(a.x * b, a.y * b, a.z * b);
}

namespace physics {
constexpr int BODIES = 16;
__device__ __constant__ float scale = 2, offsets[2] = {0.5f, 1.5f};
static __device__ unsigned launches;
__device__ const int signs[] = {1, -1};
constexpr float HUGE_FLOAT = numeric_limits<float>::max();
enum class Rule { Plain, Signed };
template <Rule rule, typename T = float> __global__ void pull(const float3 *__restrict__ const at, T *out) {
    __shared__ vec3 near[BODIES];
    __shared__ struct {
        int count;
        char tag;
    } facts;
    auto [x, y, z] = at[threadIdx.x] * scale;
    near[threadIdx.x] = vec3(x, y, z);
    if (!threadIdx.x)
        facts.count = BODIES, launches++;
    __syncthreads();
    vec3 sum(0, 0, 0), parts[2];
    for (const vec3 &other : near)
        sum += other;
    vec3 *part = parts;
    part[1] = sum;
    T length;
    if constexpr (rule == Rule::Signed)
        length = parts[1].length() * signs[threadIdx.x % 2];
    else
        length = sum.length();
    out[threadIdx.x] = max(length, -T(HUGE_FLOAT)) / facts.count + offsets[threadIdx.x & 1];
}
} // namespace physics

template <class T> __global__ void describe(T *) {
    printf("general\n");
}
template <> __global__ void describe<double>(double *v) {
    printf("double %.2f\n", std::abs(v[1]));
}
template __global__ void describe<int>(int *);

template <class T> class Buffer {
    T *data_ = nullptr;
    size_t size_;

  public:
    explicit Buffer(const vector<T> &host) : size_(host.size()) {
        cudaMalloc(reinterpret_cast<void **>(&data_), size_ * sizeof(T));
        cudaMemcpy(data_, &host[0], size_ * sizeof(T), cudaMemcpyHostToDevice);
    }
    ~Buffer() {
        cudaFree(this->data_);
    }
    T *get() const {
        return data_;
    }
    vector<T> read() const {
        vector<T> host(size_);
        cudaMemcpy(host.data(), data_, size_ * sizeof(T), cudaMemcpyDeviceToHost);
        return host;
    }
};

int main() try {
    using namespace physics;
    auto start = chrono::steady_clock::now();
    Text *text = new Text("hello");
    by_reference<<<1, 3>>>(*text);
    cudaDeviceSynchronize();
    by_value<<<1, 1>>>(*text);
    cudaDeviceSynchronize();
    cout << *text << endl;
    delete text;

    Buffer<float3> at(vector<float3>(BODIES, float3{1, 2, 2}));
    Buffer<double> out{vector<double>(BODIES)};
    dim3 gridDim(1), blockDim{BODIES};
    pull<Rule::Signed><<<gridDim, min(blockDim.x, 1024u)>>>(at.get(), out.get());
    describe<<<1, 1>>>(out.get());
    cout << fixed << setprecision(2) << out.read().at(0) << ' ' << (chrono::steady_clock::now() >= start)
         << '\n';
} catch (const exception &error) {
    cerr << error.what();
}
