// nvcc makes one access of a[i].x to a[i].w of a float4, and four of four plain floats. To the counts both
// are four. But only plain floats go on as before when a kernel's pointers are moved out of alignment.
#include "traffic.h"

enum { VECTOR_FIELDS = 4 };

// A kernel may test its own pointers, and store from another place in its code if they are misaligned.
static bool took_same_path(const struct call *call, const struct call *probe) {
    for (int i = 0; i < call->event_count; i++)
        if (call->events[i].launch.buffers[0].site != probe->events[i].launch.buffers[0].site)
            return false;
    return true;
}

// Repeats the call with the outputs, or the inputs, shifted. Nothing that is found here costs points.
static bool are_vector_fields(const struct call *call, bool are_stores) {
    struct call *probe = call_memory(0, sizeof *probe);
    probe->request = call->request;
    probe->request.options.traces_origin = false;
    for (int i = 0; i < call->request.count; i++) {
        struct argument *argument = &probe->request.arguments[i];
        if (!call->buffers[i].before)
            continue;
        probe->buffers[i] = (struct buffer){call->buffers[i].before, call_memory(argument->bytes, 1)};
        if (are_stores == ((argument->flags & OUTPUT) != 0))
            argument->flags |= SHIFTED;
    }
    try_call(probe);
    return finding_of(probe, LABCC_MISALIGNED) || !took_same_path(call, probe);
}

struct labcc_traffic with_fields_joined(const struct call *call) {
    struct labcc_traffic traffic = traffic_of(call);
    if (moves_quarters(&traffic, false) && are_vector_fields(call, false)) {
        traffic.load_requests /= VECTOR_FIELDS;
        traffic.load_sectors /= VECTOR_FIELDS;
    }
    if (moves_quarters(&traffic, true) && are_vector_fields(call, true)) {
        traffic.store_requests /= VECTOR_FIELDS;
        traffic.store_sectors /= VECTOR_FIELDS;
        traffic.stores /= VECTOR_FIELDS;
    }
    return traffic;
}
