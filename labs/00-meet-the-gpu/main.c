// ./lab0 prints your summary of each device, and marks the lines that differ from what CUDA says.
#include "lab0.h"

#include "lab.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static int attribute(enum cudaDeviceAttr which, int device) {
    int value;
    CUDA_CHECK(cudaDeviceGetAttribute(&value, which, device));
    return value;
}

// x, y and z have attributes that follow each other.
static bool axes_match(const int *limits, enum cudaDeviceAttr along_x, int device) {
    for (int axis = 0; axis < 3; axis++)
        if (limits[axis] != attribute(along_x + axis, device))
            return false;
    return true;
}

static int wrong_lines;

// Starts a line.
static void label(const char *name, bool is_right) {
    printf("  %-5s  %-22s", is_right ? "ok" : "WRONG", name);
    wrong_lines += !is_right;
}

static void show(int device, const struct device_summary *s) {
    struct cudaDeviceProp properties;
    int driver, runtime;
    CUDA_CHECK(cudaGetDeviceProperties(&properties, device));
    CUDA_CHECK(cudaDriverGetVersion(&driver));
    CUDA_CHECK(cudaRuntimeGetVersion(&runtime));
    double peak = attribute(cudaDevAttrMemoryClockRate, device) / 4e6 *
                  attribute(cudaDevAttrGlobalMemoryBusWidth, device);

    label("name", strncmp(s->name, properties.name, sizeof s->name) == 0);
    printf("%.*s\n", (int)sizeof s->name, s->name);
    label("driver version", s->driver_version == driver);
    printf("%d.%d\n", s->driver_version / 1000, s->driver_version % 1000 / 10);
    label("runtime version", s->runtime_version == runtime);
    printf("%d.%d\n", s->runtime_version / 1000, s->runtime_version % 1000 / 10);
    label("compute capability", s->major == properties.major && s->minor == properties.minor);
    printf("%d.%d\n", s->major, s->minor);
    label("memory", s->memory_bytes == properties.totalGlobalMem);
    printf("%.1f GB\n", (double)s->memory_bytes / 1e9);
    label("multiprocessors", s->multiprocessors == attribute(cudaDevAttrMultiProcessorCount, device));
    printf("%d\n", s->multiprocessors);
    label("threads in a block", s->max_threads_per_block == attribute(cudaDevAttrMaxThreadsPerBlock, device));
    printf("%d\n", s->max_threads_per_block);
    label("largest block", axes_match(s->max_block, cudaDevAttrMaxBlockDimX, device));
    printf("%d x %d x %d\n", s->max_block[0], s->max_block[1], s->max_block[2]);
    label("largest grid", axes_match(s->max_grid, cudaDevAttrMaxGridDimX, device));
    printf("%d x %d x %d\n", s->max_grid[0], s->max_grid[1], s->max_grid[2]);
    label("peak bandwidth", fabs(s->peak_gb_per_s - peak) <= 0.01 * peak);
    printf("%.1f GB/s\n", s->peak_gb_per_s);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        fprintf(stderr, "Usage: %s\nThis lab takes no size.\n", argv[0]);
        return EXIT_BAD_USAGE;
    }
    print_back_end();
    int count;
    CUDA_CHECK(cudaGetDeviceCount(&count));
    for (int device = 0; device < count; device++) {
        struct device_summary summary = {0};
        CUDA_CHECK(describe_device(device, &summary));
        printf("Device %d:\n", device);
        show(device, &summary);
    }
    if (wrong_lines)
        printf("Wrong: %d line%s not what the device says.\n", wrong_lines,
               wrong_lines == 1 ? " is" : "s are");
    else
        puts("Right: every line is what the device says.");
    return wrong_lines ? EXIT_FAILURE : EXIT_SUCCESS;
}
