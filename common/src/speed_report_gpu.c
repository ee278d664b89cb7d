// speed_report.h, for programs built with nvcc.
#include "speed_report.h"

#include "cuda_check.h"

bool run_counted(const struct speed_job *job) {
    job->run(job->context);
    CUDA_CHECK(cudaDeviceSynchronize());
    return true;
}

void print_speed(FILE *out, const struct speed_job *job) {
    if (!job->elements)
        return;
    fputc('\n', out);
    print_measurement(out, job->name, benchmark_on_device(job->run, job->context), job->bytes);
    fputs("To see the counts behind this time, add BACKEND=cpu to make.\n", out);
}
