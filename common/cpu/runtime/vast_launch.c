// A launch that is given a vast array.
#include "vast.h"

#include <string.h>

enum { WORK_OF_A_LAUNCH = 3000 };

bool launch_is_vast(void) {
    for (size_t i = 0; probe_count && i < launch.kernel->argument_count; i++) {
        const struct labcc_argument *argument = &launch.kernel->arguments[i];
        if (argument->is_pointer && near_vast_array(argument->pointer))
            return true;
        for (size_t at = 0; at + sizeof(void *) <= argument->size; at += sizeof(void *)) {
            void *field;
            memcpy(&field, (const char *)argument->pointer + at, sizeof field);
            if (near_vast_array(field))
                return true;
        }
    }
    return false;
}

static uint64_t mixed(uint64_t hash, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const unsigned char *)bytes)[i]) * 0x100000001B3;
    return hash;
}

// Any work at all hands out ticks, so they tell whether something has come in between.
static uint64_t fingerprint(void) {
    const struct labcc_kernel *kernel = launch.kernel;
    const uintptr_t facts[] = {launch.site, next_tick, gridDim.x,
                               gridDim.y,   gridDim.z, launch.threads_per_block};
    uint64_t hash = mixed(mixed(1, facts, sizeof facts), kernel->name, strlen(kernel->name));
    for (const struct labcc_argument *one = kernel->arguments;
         one < kernel->arguments + kernel->argument_count; one++)
        hash = one->is_pointer ? mixed(hash, &one->pointer, sizeof one->pointer)
                               : mixed(hash, one->pointer, one->size);
    return hash;
}

// A timing loop repeats one launch. Once that has changed nothing, it need not run again.
void run_vast_launch(void) {
    static uint64_t needless;
    charge_vast_work(WORK_OF_A_LAUNCH);
    if (vast_launches++ && fingerprint() == needless)
        return;
    struct labcc_probe before[LABCC_MOST_PROBES];
    memcpy(before, probes, probe_count * sizeof *probes);
    run_chosen_threads(false);
    if (launch.lone_thread_waited) {
        memcpy(probes, before, probe_count * sizeof *probes);
        run_chosen_threads(true);
    }
    needless = fingerprint();
    for (int i = 0; i < probe_count; i++)
        if (probes[i].value != before[i].value)
            needless = 0;
}
