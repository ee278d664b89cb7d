// Uses the library as a lab does, for test_programs.sh: sample_lab SCENE [ARGUMENTS...]
#include "lab.h"

#include <string.h>

__global__ void count_up(int *v) {
    v[threadIdx.x] = threadIdx.x;
}

static void launch_four(void *d_v) {
    count_up<<<1, 4>>>((int *)d_v);
    CUDA_CHECK_LAUNCH();
}

static void show_times(int *d_v) {
    struct timer_table table = {};
    struct timer *timer = start_kernel_timer(&table, "count up", 16);
    launch_four(d_v);
    stop_timer(timer);
    stop_timer(start_host_timer(&table, "nothing", 16));
    print_timers(stdout, &table);
    print_measurement(stdout, "again", benchmark_on_device(launch_four, d_v), 16);
}

static int use_device(const char *scene) {
    print_back_end();
    int *d_v;
    CUDA_CHECK(cudaMalloc(&d_v, strcmp(scene, "huge") == 0 ? (size_t)1 << 50 : 16));
    if (strcmp(scene, "bad-launch") == 0) {
        count_up<<<1, 2048>>>(d_v);
        CUDA_CHECK_LAUNCH();
    }
    show_times(d_v);
    CUDA_CHECK(cudaFree(d_v));
    return 0;
}

int main(int argc, char **argv) {
    const char *scene = argv[1];
    if (strcmp(scene, "size") == 0) {
        printf("n = %zu\n", size_argument(argc - 1, argv + 1, 16384, 1000000));
    } else if (strcmp(scene, "shape") == 0) {
        struct shape usual = {3, 4}, largest = {100, 1000};
        struct shape shape = shape_arguments(argc - 1, argv + 1, usual, largest);
        printf("%zu x %zu\n", shape.rows, shape.cols);
    } else if (strcmp(scene, "host-room") == 0) {
        require_memory(1e15, 0);
    } else if (strcmp(scene, "device-room") == 0) {
        require_memory(0, 1e15);
    } else if (strcmp(scene, "host-array") == 0) {
        host_array(((size_t)1 << 62) + 1, 4); // the product wraps round to 4
    } else {
        return use_device(scene);
    }
    return 0;
}
