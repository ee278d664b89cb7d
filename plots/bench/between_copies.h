// Times the kernel inside a function that makes its own round trip, as in labs 1, 2, 3 and 8.
#ifndef BETWEEN_COPIES_H
#define BETWEEN_COPIES_H

#include "benchmark.h"

// The device's milliseconds from the end of the job's last cudaMemcpy in to the start of its first
// cudaMemcpy out. Exits, saying why, if the job makes no such copies.
double time_between_copies(benchmark_job *job, void *context);

#endif
