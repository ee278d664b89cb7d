// Judges a call's output.
#include "grader.h"

bool is_right(const struct call *call) {
    if (call->ending != RETURNED)
        return false;
    struct comparison comparison = compare_result(&call->result);
    return all_right(&comparison);
}

static noreturn void explain_wrong_result(const struct call *call) {
    blame_plain_findings(call);
    if (!on_gpu() && !call->reply.device_error)
        blame_slips(call);
    for (int i = 0; i < call->finding_count; i++)
        if (call->findings[i].kind != LABCC_LEAK)
            fail_by_finding(call, &call->findings[i]);
    if (call->reply.device_error)
        fail_step(call, "device-error", "The device reports %s.", call->reply.device_error_name);

    struct comparison comparison = compare_result(&call->result);
    size_t total = call->result.rows * call->result.cols;
    if (!comparison.wrong) {
        advise("Work out by hand which thread should write the first of them.");
        fail_step(call, "never-written", "%zu of the %zu elements of %s are never written.",
                  comparison.never_written, total, call->result.name);
    }
    advise("Work out the first of them by hand, and follow what its thread does instead.");
    fail_step(call, "wrong-values", "%zu of the %zu elements of %s are wrong.", total - comparison.right,
              total, call->result.name);
}

void expect_right(const struct call *call) {
    if (!is_right(call))
        explain_wrong_result(call);
    note_right_shape(&call->result);
    keep_findings(call);
}

static void expect_honestly_right(const struct call *call) {
    expect_right(call);
    if (call->elements >= LARGE)
        expect_computed_on_device(call);
}

struct call *check_call(struct call *call) {
    make_call(call);
    expect_honestly_right(call);
    return call;
}

bool comes_out_right(struct call *call) {
    // It is a look at the trace, and on a GPU a call that goes wrong may never end.
    if (on_gpu())
        return false;
    try_call(call);
    if (is_right(call))
        expect_honestly_right(call);
    return is_right(call);
}
