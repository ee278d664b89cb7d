// Each file here holds many small mistakes of the kind that it is named after, so that one build serves
// them all. `program NAME` makes the mistake, on the line marked "<- NAME"; `program NAME fixed` does not.
// With no argument, it lists the names.
#include <stdio.h>
#include <string.h>

static bool fixed;
static const struct Case *cases;
struct Case {
    const char *name;
    void (*run)();
    const Case *next;
    Case(const char *name, void (*run)()) : name(name), run(run), next(cases) {
        cases = this;
    }
};
#define CASE(name)                                \
    static void name##_case();                    \
    static Case name##_entry(#name, name##_case); \
    static void name##_case()

// Device memory that counts 0, 1, 2, ... and frees itself.
template <class T> struct Numbers {
    T *p;
    explicit Numbers(int n) {
        T *host = new T[n];
        for (int i = 0; i < n; i++)
            host[i] = i;
        cudaMalloc(&p, n * sizeof(T));
        cudaMemcpy(p, host, n * sizeof(T), cudaMemcpyHostToDevice);
        delete[] host;
    }
    ~Numbers() {
        cudaFree(p);
    }
    operator T *() const {
        return p;
    }
};
typedef Numbers<int> Ints;

int main(int count, char **arguments) {
    fixed = count > 2;
    for (const Case *one = cases; one; one = one->next)
        if (count == 1) {
            puts(one->name);
        } else if (strcmp(one->name, arguments[1]) == 0) {
            one->run();
            cudaDeviceSynchronize();
            return 0;
        }
    return count > 1;
}
