// Says how fast a job is. A GPU is timed. The CPU back end counts what would make a GPU slow.
#ifndef SPEED_REPORT_H
#define SPEED_REPORT_H

#include "benchmark.h"

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

enum shown_count { SHOW_BYTES_USED = 1, SHOW_REQUESTS = 2, SHOW_BANK_CONFLICTS = 4, SHOW_WRITES = 8 };

struct speed_job {
    const char *name;
    benchmark_job *run;
    void *context;
    size_t elements;
    double bytes;   // that it must read and write
    unsigned shown; // shown_counts
};

// Runs the job once and waits for it. The CPU back end counts its traffic, and gives false if it finds
// a race, since the result then owes its value to the order in which the threads happened to run.
bool run_counted(const struct speed_job *job);

// The counts of that run; or on a GPU, the time of many more.
void print_speed(FILE *out, const struct speed_job *job);

#ifdef __cplusplus
}
#endif
#endif
