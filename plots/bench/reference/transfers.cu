// A vector sum from host to host, step by step, from pageable and from pinned memory, beside a host loop.
#include "cuda_check.h"
#include "problem.h"
#include "results.h"

#include <string.h>

#define THREADS_PER_BLOCK 256

__global__ void add(const float *a, const float *b, float *c, size_t n) {
    size_t index = (size_t)blockIdx.x * blockDim.x + threadIdx.x;
    if (index < n)
        c[index] = a[index] + b[index];
}

static void host_loop(void *context) {
    const struct problem *problem = (const struct problem *)context;
    const float *a = (const float *)problem->a, *b = (const float *)problem->b;
    float *c = (float *)problem->c;
    for (size_t i = 0, n = problem->n; i < n; i++)
        c[i] = a[i] + b[i];
}

static void copy_in(void *context) {
    upload_inputs((const struct problem *)context);
}

static void kernel(void *context) {
    const struct problem *problem = (const struct problem *)context;
    add<<<(problem->n - 1) / THREADS_PER_BLOCK + 1, THREADS_PER_BLOCK>>>(
        (const float *)problem->d_a, (const float *)problem->d_b, (float *)problem->d_c, problem->n);
    CUDA_CHECK_LAUNCH();
}

static void copy_out(void *context) {
    const struct problem *problem = (const struct problem *)context;
    CUDA_CHECK(cudaMemcpy(problem->c, problem->d_c, problem->n * sizeof(float), cudaMemcpyDeviceToHost));
}

// In the order in which they must run. `arrays` is how many of them the step moves.
static const struct {
    const char *name;
    benchmark_job *job;
    int arrays;
} STEPS[] = {{"copy in", copy_in, 2}, {"kernel", kernel, 3}, {"copy out", copy_out, 1}};

static bool time_round_trip(const char *memory, struct problem *problem) {
    size_t array_bytes = problem->n * sizeof(float);
    memset(problem->c, FRESH_BYTE, array_bytes);
    CUDA_CHECK(cudaMemset(problem->d_a, FRESH_BYTE, array_bytes));
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        char series[40];
        snprintf(series, sizeof series, "%s %s", memory, STEPS[i].name);
        struct row row = {series,
                          ROLE_VARIANT,
                          problem->n,
                          0,
                          (double)STEPS[i].arrays * array_bytes,
                          benchmark_on_device(STEPS[i].job, problem)};
        record(row);
    }
    if (is_solved(problem))
        return true;
    printf("  The round trip from %s memory gave a wrong result\n", memory);
    return false;
}

static bool time_pinned_round_trip(const struct problem *pageable) {
    struct problem pinned = *pageable;
    size_t array_bytes = pinned.n * sizeof(float);
    CUDA_CHECK(cudaMallocHost(&pinned.a, array_bytes));
    CUDA_CHECK(cudaMallocHost(&pinned.b, array_bytes));
    CUDA_CHECK(cudaMallocHost(&pinned.c, array_bytes));
    memcpy(pinned.a, pageable->a, array_bytes);
    memcpy(pinned.b, pageable->b, array_bytes);
    bool right = time_round_trip("pinned", &pinned);
    CUDA_CHECK(cudaFreeHost(pinned.a));
    CUDA_CHECK(cudaFreeHost(pinned.b));
    CUDA_CHECK(cudaFreeHost(pinned.c));
    return right;
}

int main(int argc, char **argv) {
    open_results(argc, argv);
    struct problem problem = float_sum_problem(fitting_count(1 << 26, 7 * sizeof(float), 3 * sizeof(float)));
    struct row row = {"host loop", ROLE_HOST,     problem.n,
                      0,           problem.bytes, benchmark_on_host(host_loop, &problem)};
    record(row);
    bool right =
        is_solved(&problem) && time_round_trip("pageable", &problem) && time_pinned_round_trip(&problem);
    free_problem(&problem);
    return close_results(right);
}
