// Named timers on the host's clock and on CUDA events, and their table.
#include "timers.h"

#include "back_end.h"
#include "benchmark.h"
#include "cuda_check.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

double host_clock_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static struct timer *add_timer(struct timer_table *table, const char *name, enum timer_kind kind,
                               double bytes) {
    if (table->count == MAX_TIMERS) {
        fprintf(stderr, "There is no room for the timer \"%s\": a table holds %d.\n", name, MAX_TIMERS);
        exit(EXIT_FAILURE);
    }
    struct timer *timer = &table->timers[table->count++];
    *timer = (struct timer){.name = name, .kind = kind, .bytes = bytes};
    return timer;
}

struct timer *start_host_timer(struct timer_table *table, const char *name, double bytes) {
    struct timer *timer = add_timer(table, name, TIMER_HOST, bytes);
    timer->host_start_ms = host_clock_ms();
    return timer;
}

static struct timer *start_events(struct timer *timer) {
    CUDA_CHECK(cudaEventCreate(&timer->start));
    CUDA_CHECK(cudaEventCreate(&timer->stop));
    CUDA_CHECK(cudaEventRecord(timer->start, 0));
    return timer;
}

struct timer *start_copy_timer(struct timer_table *table, const char *name, double bytes) {
    return start_events(add_timer(table, name, TIMER_COPY, bytes));
}

struct timer *start_kernel_timer(struct timer_table *table, const char *name, double bytes) {
    return start_events(add_timer(table, name, TIMER_KERNEL, bytes));
}

static double stop_events(const struct timer *timer) {
    float ms = 0;
    CUDA_CHECK(cudaEventRecord(timer->stop, 0));
    CUDA_CHECK(cudaEventSynchronize(timer->stop));
    CUDA_CHECK(cudaEventElapsedTime(&ms, timer->start, timer->stop));
    CUDA_CHECK(cudaEventDestroy(timer->start));
    CUDA_CHECK(cudaEventDestroy(timer->stop));
    return ms;
}

double stop_timer(struct timer *timer) {
    timer->ms = timer->kind == TIMER_HOST ? host_clock_ms() - timer->host_start_ms : stop_events(timer);
    return timer->ms;
}

void add_total(struct timer_table *table, const char *name, double ms) {
    add_timer(table, name, TIMER_TOTAL, 0)->ms = ms;
}

static void print_rate(FILE *out, const struct timer *timer, double peak) {
    if (timer->bytes == 0 || timer->ms <= 0)
        return;
    double rate = gb_per_s(timer->bytes, timer->ms);
    fprintf(out, " %10.1f", rate);
    if (timer->kind == TIMER_KERNEL && peak > 0)
        fprintf(out, " %9.1f%%", 100 * rate / peak);
}

void print_timers(FILE *out, const struct timer_table *table) {
    int width = (int)strlen("Timer");
    for (int i = 0; i < table->count; i++)
        if ((int)strlen(table->timers[i].name) > width)
            width = (int)strlen(table->timers[i].name);

    if (on_real_gpu())
        fprintf(out, "  %-*s %12s %10s %10s\n", width, "Timer", "ms", "GB/s", "of peak");
    else
        fprintf(out,
                "These are CPU times, with the back end's checks on. They say nothing about a GPU.\n"
                "  %-*s %12s\n",
                width, "Timer", "CPU ms");
    for (int i = 0; i < table->count; i++) {
        fprintf(out, "  %-*s %12.3f", width, table->timers[i].name, table->timers[i].ms);
        if (on_real_gpu())
            print_rate(out, &table->timers[i], peak_gb_per_s());
        fputc('\n', out);
    }
}
