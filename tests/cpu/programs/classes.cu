// Functors, lambdas, namespaces, parameter packs, virtual calls and pointers to functions.
#include <algorithm>
#include <array>
#include <iostream>
#include <memory>
#include <numeric>
#include <vector>
float size(float x) {
    return x;
}
namespace shapes {
struct Shape {
    __device__ virtual float area() const = 0;
    __device__ virtual ~Shape() {}
};
class Square : public Shape {
    float side;

  public:
    __device__ explicit Square(float s) : side{s} {}
    __device__ float size() const {
        return side;
    }
    __device__ float area() const override;
};
__device__ float Square::area() const {
    return size() * size();
}
template <class F, class... More> __global__ void each(F f, More... more) {
    f(threadIdx.x, more...);
}
} // namespace shapes
template <class T> struct View {
    T *data;
    __host__ __device__ View(T *p) : data(p) {}
    __host__ __device__ View(const View &other) : data(other.data) {}
    __host__ __device__ T &operator[](int i) const {
        return data[i];
    }
};
struct AddArea {
    __device__ void operator()(int i, const View<float> &v, float side) const {
        shapes::Shape *s = new shapes::Square(side);
        v[i] += s->area();
        delete s;
    }
};
__host__ __device__ int prime(int i) {
    static const int primes[] = {2, 3, 5, 7};
    return primes[i % 4];
}
__device__ float halve(float x) {
    return x / 2;
}
__device__ float (*chosen)(float) = halve;
static __global__ void apply(View<float> v, float (*f)(float), int = 0) {
    v.data += threadIdx.x;
    v[0] = f(v[0]) + prime(threadIdx.x);
}
int main() {
    std::vector<std::vector<std::array<float, 8>>> host(1, std::vector<std::array<float, 8>>(1));
    auto &values = host[0][0];
    std::iota(values.begin(), values.end(), 0.f);
    float *raw, (*f)(float), shift = size(10);
    cudaMalloc(&raw, sizeof values);
    std::unique_ptr<float, decltype(&cudaFree)> owner(raw, cudaFree);
    cudaMemcpy(raw, values.data(), sizeof values, cudaMemcpyHostToDevice);
    cudaMemcpyFromSymbol(&f, chosen, sizeof f);
    shapes::each<<<1, 8>>>(AddArea(), View<float>(raw), 3.f);
    ::shapes::each<<<1, 8>>>([=] __device__(int i) { raw[i] += shift; });
    auto kernel = apply;
    kernel<<<1, 8>>>(raw, f, 1);
    cudaMemcpy(values.data(), owner.get(), sizeof values, cudaMemcpyDeviceToHost);
    std::for_each(values.begin(), values.end(), [](float x) { std::cout << x << ' '; });
    std::cout << prime(2) << '\n';
}
