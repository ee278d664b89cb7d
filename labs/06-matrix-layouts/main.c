// ./lab6 [ROWS [COLS]] checks each of your three layouts against the host, and times every stage.
#include "lab6.h"

#include "lab.h"
#include "sum_trial.h"

#include <stdlib.h>
#include <string.h>

static const struct layout {
    const char *name;
    void (*add)(const float *d_a, const float *d_b, float *d_c, int rows, int cols);
} layouts[] = {
    {"kernel 2d2d", matrix_add_2d2d}, {"kernel 1d1d", matrix_add_1d1d}, {"kernel 2d1d", matrix_add_2d1d}};
enum { LAYOUTS = sizeof layouts / sizeof *layouts };

// Only the first wrong layout is drawn, so that the output fits a screen.
static bool try_layout(const struct layout *layout, const struct sum_trial *m, struct timer_table *table,
                       bool draws) {
    int rows = (int)m->shape.rows, cols = (int)m->shape.cols;
    // The first launch of a kernel also loads it, so that one is not timed.
    if (on_real_gpu())
        layout->add(m->d_a, m->d_b, m->d_c, rows, cols);
    // Or a layout that does nothing would be credited with the answer of the one before.
    CUDA_CHECK(cudaMemset(m->d_c, FRESH_BYTE, m->bytes));
    struct timer *timer = start_kernel_timer(table, layout->name, 3.0 * (double)m->bytes);
    layout->add(m->d_a, m->d_b, m->d_c, rows, cols);
    stop_timer(timer);

    timer =
        layout == &layouts[LAYOUTS - 1] ? start_copy_timer(table, "device to host", (double)m->bytes) : NULL;
    CUDA_CHECK(cudaMemcpy(m->c, m->d_c, m->bytes, cudaMemcpyDeviceToHost));
    if (timer)
        stop_timer(timer);

    printf("%s: ", layout->name);
    struct result result = matrix_result("C", ELEMENT_FLOAT, m->c, m->expected, rows, cols);
    if (draws)
        return report_result(stdout, &result);
    struct comparison comparison = compare_result(&result);
    comparison.listed = 0;
    print_comparison(stdout, &result, &comparison);
    return all_right(&comparison);
}

static bool try_layouts(const struct sum_trial *m) {
    struct timer_table table = {0};
    size_t n = m->bytes / sizeof(float);
    struct timer *timer = start_host_timer(&table, "host loop", 3.0 * (double)m->bytes);
    for (size_t i = 0; i < n; i++)
        m->expected[i] = m->a[i] + m->b[i];
    stop_timer(timer);

    timer = start_copy_timer(&table, "host to device", 2.0 * (double)m->bytes);
    CUDA_CHECK(cudaMemcpy(m->d_a, m->a, m->bytes, cudaMemcpyHostToDevice));
    CUDA_CHECK(cudaMemcpy(m->d_b, m->b, m->bytes, cudaMemcpyHostToDevice));
    double copy_in_ms = stop_timer(timer);

    bool right = true;
    for (int i = 0; i < LAYOUTS; i++)
        right &= try_layout(&layouts[i], m, &table, right);
    if (!right)
        return false; // the time of a wrong answer means nothing
    const struct timer *first_kernel = timer + 1, *copy_out = &table.timers[table.count - 1];
    add_total(&table, "CUDA total, with 2d2d", copy_in_ms + first_kernel->ms + copy_out->ms);
    putchar('\n');
    print_timers(stdout, &table);
    return true;
}

int main(int argc, char **argv) {
    size_t side = on_real_gpu() ? 8192 : 256;
    struct shape shape =
        shape_arguments(argc, argv, (struct shape){side, side}, (struct shape){65535, 1 << 30});
    print_back_end();
    struct sum_trial trial = new_sum_trial(shape);
    memset(trial.c, FRESH_BYTE, trial.bytes); // maps its pages now, and not while a timer runs

    printf("Adding two %zu x %zu matrices.\n", shape.rows, shape.cols);
    bool right = try_layouts(&trial);
    free_sum_trial(&trial);
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
