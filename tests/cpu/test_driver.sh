#!/usr/bin/env bash
# The Driver API answers as it did on an NVIDIA H100 with CUDA 13.0, and modules get the usual checks.
# shellcheck source=tests/cpu/labcc.sh
. tests/cpu/labcc.sh
export MODULE=$scratch/module.ptx

build_both() {
    run 0 "$labcc" --strict -ptx "$1" -o "$MODULE"
    build --strict "$1" -lcuda
}

answers_as_on_gpu() {
    build_both tests/cpu/driver/calls.cu
    "$program" >"$scratch/output" 2>"$scratch/errors" || true
    diff tests/cpu/driver/calls.expected "$scratch/output"
    equal "$(grep -o '\.entry [^(]*' "$MODULE" | LC_ALL=C sort | tr '\n' ' ')" \
        ".entry _ZN5inner3setIiEEvPT_S1_ .entry mix .entry nothing "
}
check "the Driver API's calls return what a GPU's do" answers_as_on_gpu

mistakes=tests/cpu/driver/wrong/mistakes.cu
is_silent_when_right() {
    build_both $mistakes
    is_silent "$program"
    says 10
}
check "a right use of a module gets no report" is_silent_when_right
for mistake in out-of-bounds:overrun uninitialized:unset race:race bad-copy:long_copy bad-launch:value \
    host-pointer-on-device:host_pointer bad-launch:unloaded use-after-free:released_early \
    bad-free:unloaded_twice leak:kept_context; do
    check "Driver API, $mistake" reports "${mistake%:*}" $mistakes "${mistake#*:}" "${mistake#*:}"
done

refuses_real_ptx() {
    printf '.version 8.0\n.target sm_75\n' >"$MODULE"
    run 1 "$program"
    says "runs only those from labcc -ptx [unsupported]"
}
check "a module for a GPU is refused by name" refuses_real_ptx

knows_both_signatures() {
    given <<<'#include <cuda.h>
int main() { CUcontext context; return cuInit(0) || cuCtxCreate(&context, 0, 0) || cuCtxDestroy(context); }'
    run 0 "$labcc" "$scratch/source.cu" -o "$program"
    says "CUDA 13 dropped it: use cuCtxCreate(&context, NULL, flags, device)"
    is_silent "$program"
    run 1 "$labcc" --strict "$scratch/source.cu" -o "$program"
    run 2 "$labcc" -ptx "$scratch/source.cu" "$scratch/source.cu"
    says "-ptx takes one .cu file"
}
check "CUDA 12's cuCtxCreate gets a warning, and --strict rejects it" knows_both_signatures
