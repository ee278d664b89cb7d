// ./lab5 [LENGTH] makes two vectors on the device, adds them, checks the sum and times it.
#include "lab5.h"

#include "lab.h"
#include "vast_trial.h"

#include <stdlib.h>
#include <string.h>

// The host never holds a whole vector. It checks one in pieces, each a whole number of both periods.
enum { PERIOD_A = 1000, PERIOD_B = 999, PIECE = 2 * PERIOD_A * PERIOD_B };

static int ramp_a(size_t index, int a, int b) {
    (void)a, (void)b;
    return (int)(index % PERIOD_A);
}

static int sum(size_t index, int a, int b) {
    (void)index;
    return a + b;
}

// Returns the first index at which d_v is not the sum of those ramps, or n. A period of 1 adds nothing.
static size_t first_wrong(const int *d_v, size_t n, int period, int other_period, int *found) {
    int *piece, *expected = host_array(PIECE, sizeof *expected);
    CUDA_CHECK(cudaMallocHost((void **)&piece, PIECE * sizeof *piece));
    for (int i = 0; i < PIECE; i++)
        expected[i] = i % period + i % other_period;
    size_t wrong = n;
    for (size_t start = 0; start < n && wrong == n; start += PIECE) {
        size_t bytes = (n - start < PIECE ? n - start : PIECE) * sizeof *piece, i = 0;
        CUDA_CHECK(cudaMemcpy(piece, d_v + start, bytes, cudaMemcpyDeviceToHost));
        if (memcmp(piece, expected, bytes) == 0)
            continue;
        while (piece[i] == expected[i])
            i++;
        wrong = start + i;
        *found = piece[i];
    }
    CUDA_CHECK(cudaFreeHost(piece));
    free(expected);
    return wrong;
}

static bool check(const char *function, const char *name, const int *d_v, size_t n, int period,
                  int other_period) {
    int found = 0;
    size_t wrong = first_wrong(d_v, n, period, other_period, &found);
    if (wrong == n) {
        printf("Right: after %s, all of %s is as it should be.\n", function, name);
        return true;
    }
    printf("Wrong: after %s, the first %zu elements of %s are right, but ", function, wrong, name);
    if ((unsigned)found == FRESH_BYTE * 0x01010101U)
        puts("the next is never written.");
    else
        printf("the next is %d and should be %zu.\n", found, wrong % period + wrong % other_period);
    if (wrong == 1ULL << 31 || wrong == 1ULL << 32)
        printf("That is 2^%d, the first number that %s cannot hold.\n", wrong >> 32 ? 32 : 31,
               wrong >> 32 ? "32 bits" : "an int");
    return false;
}

// Some of a short vector may come from the device's cache, which is faster than its memory.
static bool judge_time(double ms, size_t n, bool was_busy) {
    int cache_bytes;
    CUDA_CHECK(cudaDeviceGetAttribute(&cache_bytes, cudaDevAttrL2CacheSize, 0));
    double bytes = 3.0 * sizeof(int) * (double)n, peak = peak_gb_per_s();
    if (on_real_gpu() && ms > 0)
        printf("time_add_big says %.3f ms: %.0f GB/s, where the memory's peak is %.0f GB/s.\n", ms,
               gb_per_s(bytes, ms), peak);
    else
        printf("time_add_big says %.3f ms%s.\n", ms,
               on_real_gpu() ? "" : ", on the CPU, which says nothing about a GPU");
    if (!(ms > 0) || (peak > 0 && gb_per_s(bytes - cache_bytes, ms) > peak))
        puts("Wrong: the hardware cannot be that fast, so that is not the time of the sum.");
    else if (!was_busy)
        return true;
    if (was_busy)
        printf("Wrong: time_add_big did not wait for the kernel, %s.\n",
               on_real_gpu() ? "which was still running" : "so on a GPU it would time only the launch");
    return false;
}

static bool try_length(size_t n) {
    size_t bytes = n * sizeof(int);
    int *d_a, *d_b, *d_c;
    mark_fresh_device_memory();
    CUDA_CHECK(cudaMalloc((void **)&d_a, bytes));
    CUDA_CHECK(cudaMalloc((void **)&d_b, bytes));
    CUDA_CHECK(cudaMalloc((void **)&d_c, bytes));
    fill_ramp(d_a, n, PERIOD_A);
    fill_ramp(d_b, n, PERIOD_B);
    bool right = check("fill_ramp", "a", d_a, n, PERIOD_A, 1);
    if (right) {
        add_big(d_a, d_b, d_c, n);
        right = check("add_big", "c", d_c, n, PERIOD_A, PERIOD_B);
    }
    if (right && n) {
        CUDA_CHECK(cudaMemset(d_c, FRESH_BYTE, bytes));
        CUDA_CHECK(cudaDeviceSynchronize());
        float ms = time_add_big(d_a, d_b, d_c, n);
        bool was_busy = device_is_busy();
        CUDA_CHECK(cudaDeviceSynchronize());
        right = check("time_add_big", "c", d_c, n, PERIOD_A, PERIOD_B) && judge_time(ms, n, was_busy);
    }
    CUDA_CHECK(cudaFree(d_a));
    CUDA_CHECK(cudaFree(d_b));
    CUDA_CHECK(cudaFree(d_c));
    return right;
}

static void fill(const int *d_a, const int *d_b, int *d_v, size_t n) {
    (void)d_a, (void)d_b;
    fill_ramp(d_v, n, PERIOD_A);
}

static bool try_billions(void) {
    static const size_t chosen[] = {3ULL << 29, 6ULL << 29, 9ULL << 29};
    size_t n = chosen[2] + 1;
    printf("\nNow %zu ints each, which would take %.0f GB. Only the threads of a few elements are run.\n", n,
           3e-9 * sizeof(int) * (double)n);
    puts("fill_ramp:");
    bool right = run_vast_trial(&(struct vast_job){"v", n, 3, chosen, fill, ramp_a});
    puts("add_big:");
    return run_vast_trial(&(struct vast_job){"c", n, 3, chosen, add_big, sum}) && right;
}

int main(int argc, char **argv) {
    size_t n = size_argument(argc, argv, on_real_gpu() ? 100000000 : 1000000, (size_t)1 << 50);
    double bytes = 3.0 * sizeof(int) * (double)n;
    print_back_end();
    printf("Three vectors of %zu ints, at 4 bytes each, take %.3g GB.\n", n, bytes / 1e9);
    fflush(stdout);
    require_memory(2.0 * PIECE * sizeof(int), bytes);
    bool right = try_length(n);
    if (!on_real_gpu())
        right &= try_billions();
    else if (right && n <= 1ULL << 32)
        puts("That is too short to show every overflow. Try ./lab5 5e9 if you have 60 GB, and else make "
             "check5.");
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
