// ./lab9 [ROWS [COLS]] lists what the driver sees, and adds two matrices with your add_with_driver.
#include "lab9.h"

#include "lab.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_SHOWN = 8 };

static const char *name_of(CUresult error) {
    const char *name = NULL;
    return cuGetErrorName(error, &name) == CUDA_SUCCESS ? name : "a number that is no CUresult";
}

static void require(CUresult error) {
    if (error == CUDA_SUCCESS)
        return;
    fprintf(stderr, "The driver cannot list its devices (%s). Does nvidia-smi work?\n", name_of(error));
    exit(EXIT_FAILURE);
}

static void list_devices(int driver) {
    int count;
    require(cuInit(0));
    require(cuDeviceGetCount(&count));
    printf("The driver supports CUDA %d.%d.\n", driver / 1000, driver % 1000 / 10);
    for (int i = 0; i < count; i++) {
        CUdevice device;
        char name[256];
        int major, minor;
        require(cuDeviceGet(&device, i));
        require(cuDeviceGetName(name, sizeof name, device));
        require(cuDeviceGetAttribute(&major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device));
        require(cuDeviceGetAttribute(&minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device));
        printf("Device %d: %s, compute capability %d.%d\n", i, name, major, minor);
    }
}

// make puts the module beside the program that ./lab9 links to.
static const char *find_module(void) {
    static char path[PATH_MAX + sizeof ".ptx"];
    ssize_t length = readlink("/proc/self/exe", path, PATH_MAX);
    memcpy(path + (length > 0 ? length : 0), ".ptx", sizeof ".ptx");
    if (access(path, R_OK) != 0) {
        fprintf(stderr, "The module %s is missing. Build this program again with make.\n", path);
        exit(EXIT_FAILURE);
    }
    return path;
}

static void list_kernels(const char *path) {
    FILE *module = fopen(path, "r");
    printf("The module has no kernel of the name that was asked for. These are its kernels:\n");
    for (char line[1024]; module && fgets(line, sizeof line, module);) {
        const char *entry = strstr(line, ".entry ");
        if (entry)
            printf("  %.*s\n", (int)strcspn(entry, "(\n"), entry);
    }
    if (module)
        fclose(module);
}

static void explain(CUresult error, const char *path, int driver) {
    printf("Wrong: add_with_driver returned %s.\n", name_of(error));
    if (error == CUDA_ERROR_NOT_FOUND)
        list_kernels(path);
    else if (error == CUDA_ERROR_INVALID_CONTEXT)
        puts("No context is current. After retaining one, pass it to cuCtxSetCurrent.");
    else if (error == CUDA_ERROR_UNSUPPORTED_PTX_VERSION)
        printf(
            "This is no mistake of yours: the driver is too old for this module's PTX. It supports CUDA "
            "%d.%d,\n"
            "and the toolkit is %d.%d. Update the driver, use an older toolkit, or build with BACKEND=cpu.\n",
            driver / 1000, driver % 1000 / 10, CUDA_VERSION / 1000, CUDA_VERSION % 1000 / 10);
}

static void print_sum(const float *const matrices[3], struct shape shape) {
    for (size_t row = 0; row < shape.rows; row++) {
        for (int which = 0; which < 3; which++) {
            printf("%s", which == 0 ? "" : row != shape.rows / 2 ? "    " : which == 1 ? "   +" : "   =");
            for (size_t col = 0; col < shape.cols; col++)
                printf(" %4g", matrices[which][col * shape.rows + row]);
        }
        putchar('\n');
    }
}

int main(int argc, char **argv) {
    struct shape shape = shape_arguments(argc, argv, (struct shape){3, 4}, (struct shape){INT_MAX, INT_MAX});
    size_t n = shape.rows * shape.cols;
    int driver;
    print_back_end();
    require(cuDriverGetVersion(&driver));
    list_devices(driver);
    // require_memory uses the runtime, which would make a context current and so do some of your work.
    if (n > 1 << 20)
        require_memory(4.0 * sizeof(float) * (double)n, 3.0 * sizeof(float) * (double)n);
    float *a = host_array(n, sizeof *a), *b = host_array(n, sizeof *b);
    float *c = host_array(n, sizeof *c), *expected = host_array(n, sizeof *expected);
    for (size_t i = 0; i < n; i++) {
        a[i] = (float)(i % 9973 + 1);
        b[i] = 100 * a[i];
        expected[i] = a[i] + b[i];
    }
    memset(c, FRESH_BYTE, n * sizeof *c);

    const char *path = find_module();
    printf("Adding two %zu x %zu matrices with the module %s.\n", shape.rows, shape.cols,
           strrchr(path, '/') + 1);
    fflush(stdout);
    CUresult error = add_with_driver(path, a, b, c, (int)shape.rows, (int)shape.cols);
    struct result result =
        column_major_result("c", ELEMENT_FLOAT, c, expected, shape.rows, shape.cols, shape.rows * sizeof *c);
    bool right = error == CUDA_SUCCESS && report_result(stdout, &result);
    if (error != CUDA_SUCCESS)
        explain(error, path, driver);
    if (right && shape.rows <= MOST_SHOWN && shape.cols <= MOST_SHOWN)
        print_sum((const float *[]){a, b, c}, shape);
    free(a);
    free(b);
    free(c);
    free(expected);
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
