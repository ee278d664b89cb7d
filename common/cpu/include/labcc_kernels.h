// The thin C++ layer under what labcc writes for kernels and their variables: it turns types into
// the plain descriptions of labcc_calls.h.
#ifndef LABCC_KERNELS_H
#define LABCC_KERNELS_H

#include "labcc_calls.h"

// These stay words through the preprocessor, for labcc's rewriter to find.
#define __global__ __global__
#define __device__ __device__
#define __host__ __host__
#define __shared__ __shared__
#define __constant__ __constant__
#define __managed__ __managed__
#define __forceinline__ inline
#define __grid_constant__
#define __launch_bounds__(...)
#define __maxnreg__(n)
#define __align__(n) __attribute__((aligned(n)))

#ifdef __clang__
typedef int labcc_sees_clang;
#define LABCC_UNWATCHED __attribute__((no_sanitize("thread", "alignment", "coverage")))
#else
#define LABCC_UNWATCHED __attribute__((no_sanitize("thread", "alignment")))
#endif
// Inlined code is reported at the line that called it.
#define LABCC_INLINE static inline __attribute__((always_inline, artificial))

// Being const, these are read without a call to a hook.
extern "C" const uint3 threadIdx, blockIdx, blockDim, gridDim;
static const int warpSize = 32;

namespace labcc {

template <bool first, class A, class B> struct choose { typedef A type; };
template <class A, class B> struct choose<false, A, B> { typedef B type; };

template <class T, class = void> struct shape {
    static constexpr size_t element_size = 0, alignment = 1, columns = 0, rank = 0;
    static constexpr bool is_struct = false, is_number = false;
};
template <class T> struct shape<T, decltype(void(sizeof(T)), void(T(*(T *)0)))> {
    static constexpr size_t element_size = sizeof(T), alignment = alignof(T), columns = 0, rank = 0;
    static constexpr bool is_struct = __is_class(T) || __is_union(T), is_number = !is_struct;
};
template <class T> struct shape<T[]> : shape<T> { static constexpr size_t rank = shape<T>::rank + 1; };
template <class T, size_t n> struct shape<T[n]> : shape<T[]> {};
template <class T, size_t n> struct shape<T[][n]> : shape<T> {
    static constexpr size_t rank = shape<T>::rank + 2, columns = shape<T>::rank ? 0 : n;
};

template <class T> constexpr labcc_type type_of(bool is_variable) {
    return {shape<T>::element_size, shape<T>::alignment, shape<T>::columns, shape<T>::is_struct,
            is_variable && !shape<T>::rank};
}
template <class T> struct variable { static constexpr labcc_type type = type_of<T>(true); };
template <class T> constexpr labcc_type variable<T>::type;

// A GPU copies an argument's bytes and runs no constructor or destructor for each thread.
template <class T> using parameter = typename choose<__is_trivially_copyable(T), T, T &>::type;

template <class T> LABCC_UNWATCHED labcc_argument argument(const T &value, long) {
    return {(const void *)__builtin_addressof(value), __is_trivially_copyable(T) ? 0 : sizeof(T), {}, false};
}
template <class T> LABCC_UNWATCHED labcc_argument argument(T *value, int) {
    return {(const void *)value, 0, type_of<T>(false), true};
}

template <class Closure> LABCC_UNWATCHED void run_thread(void *closure) {
    (*(Closure *)closure)();
}

template <class... Parameters, class... Arguments>
LABCC_UNWATCHED void launch(const char *name, const char *names, void (*body)(Parameters...),
                            Arguments &...values) {
    const labcc_argument arguments[] = {argument(values, 0)..., {}};
    auto closure = [&]() LABCC_UNWATCHED __attribute__((always_inline)) {
        body(values...);
    };
    const labcc_kernel kernel = {name,    names, arguments, sizeof...(values), run_thread<decltype(closure)>,
                                 &closure};
    labcc_launch(&kernel);
}

template <class T> LABCC_INLINE void unset(T &local, const char *name) {
    if (shape<T>::is_number)
        labcc_unset_local((void *)__builtin_addressof(local), name, sizeof local, shape<T>::element_size);
}

template <class T> LABCC_INLINE T **named(T **slot, const char *name) {
    labcc_name_allocation((const void *)slot, name, type_of<T>(false));
    return slot;
}
template <class T> LABCC_INLINE T *named(T *slot, const void *) {
    return slot;
}

} // namespace labcc

#endif
