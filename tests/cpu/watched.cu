// Uses labcc_trace.h as a grader does, and prints what it is told.
#include <labcc_trace.h>
#include <stdio.h>

__global__ void spread(int *v) {
    v[threadIdx.x / 2 * 8] = 7;
}
__global__ void loop(unsigned step) {
    for (unsigned i = 0; i < 10; i += step) { // <- endless
    }
}

static int stores, stored;
static void on_access(const labcc_access *access) {
    stores += access->is_store;
    stored += *(const int *)access->address;
}
static void on_call(const labcc_call *call) {
    printf("call %d: %s%s, %zu bytes\n", call->kind, cudaGetErrorName(call->result),
           call->made_to_fail ? " on purpose" : "", call->bytes);
    const labcc_written *written = call->launch.buffers;
    if (written->elements)
        printf("%s wrote %zu of %zu, by %zu threads at most, in %d sectors\n", call->launch.kernel,
               written->written, written->elements, written->busiest_writers,
               (int)call->launch.traffic.store_sectors);
}
static void on_finding(const labcc_finding *finding) {
    printf("finding: %s\n", finding->summary);
}

static void show_shift() {
    int *pair;
    cudaMallocManaged(&pair, 2 * sizeof *pair);
    pair[0] = pair[1] = 0;
    labcc_shift_arguments(pair);
    spread<<<1, 1>>>(pair);
    cudaDeviceSynchronize();
    printf("a shifted store leaves %d, %d\n", pair[0], pair[1]);
    cudaFree(pair);
}

int main() {
    show_shift();
    int *v, host[128];
    const labcc_watcher watcher = {on_call, on_finding, on_access, true, true};
    labcc_watch(&watcher);
    labcc_fail_call(3, cudaErrorLaunchFailure);
    cudaMalloc(&v, sizeof host);
    spread<<<1, 32>>>(v);
    printf("%d stores add up to %d\n", stores, stored);
    cudaMemcpy(host, v, sizeof host, cudaMemcpyDeviceToHost);
    labcc_report_leaks();

    labcc_watch(NULL);
    labcc_limit_work(100000, 1000000);
    loop<<<100, 10>>>(1);
    puts("a loop that ends is left alone");
    loop<<<1, 1>>>(0);
}
