// The counts cannot tell the four fields of a float4, which nvcc joins, from four plain floats, which it
// does not. But code that uses a float4 cannot run on misaligned arrays, and plain floats can.
#include "traffic.h"

enum { FAULTED = -1 };

// Repeats the call with its arrays cut in half, so that the line which does the work shows by running
// past them. Nothing that is found here costs points.
static int working_line(const struct call *call, bool is_misaligned) {
    struct call *probe = call_memory(0, sizeof *probe);
    probe->request = call->request;
    for (int i = 0; i < call->request.count; i++) {
        struct argument *argument = &probe->request.arguments[i];
        if (!call->buffers[i].before)
            continue;
        argument->bytes = argument->bytes / 2 / SECTOR_BYTES * SECTOR_BYTES;
        argument->lead = is_misaligned ? (i + 1) * sizeof(float) : 0;
        probe->buffers[i] = (struct buffer){call->buffers[i].before, call_memory(argument->bytes, 1)};
    }
    probe->request.options.traces_origin = probe->request.options.counts_traffic = false;
    try_call(probe);
    const struct labcc_finding *overrun = finding_of(probe, LABCC_OUT_OF_BOUNDS);
    return finding_of(probe, LABCC_MISALIGNED) ? FAULTED : overrun ? overrun->line : 0;
}

bool needs_alignment(const struct call *call) {
    return working_line(call, true) != working_line(call, false);
}
