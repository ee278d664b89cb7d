#!/usr/bin/env bash
# Programs that ask too much get a message, and a watcher is told the truth.
# shellcheck source=tests/cpu/labcc.sh
. tests/cpu/labcc.sh
limits=tests/cpu/limits.cu

check "the programs build" build -w $limits
overflows() {
    run 1 "$program" "$1"
    says "thread 0 of block 0 has run out of stack [stack-overflow]"
}
check "an endless recursion gets a message" overflows recursion
check "so does a huge local array" overflows array
check "a failed assertion is named" reports assert $limits assertion assertion
check "a division by zero is named" reports crash $limits division division
check "waiting for a later block is refused" reports unsupported $limits deadlock deadlock
check "waiting for another lane ends" is_silent "$program" spin

too_much_memory() {
    LABCC_MEMORY_MIB=64 is_silent "$program" memory
    equal "$(xargs <"$scratch/output")" "$(printf 'cudaErrorMemoryAllocation %.0s' 1 2 3 4)cudaSuccess 64 MiB"
    LABCC_MEMORY_MIB=lots run 1 "$program" memory
    says "LABCC_MEMORY_MIB must be a whole number"
}
check "an allocation beyond the device's memory fails" too_much_memory

shows_progress() {
    # shellcheck disable=SC2016 # the terminal's own shell expands it
    PROGRAM=$program run 0 script -qec '"$PROGRAM" slow' /dev/null
    says "dawdle: block "
    says "%) on the CPU back end"
}
check "a long launch shows progress on a terminal" shows_progress

is_watched() {
    build --count-work tests/cpu/watched.cu
    reports endless-loop tests/cpu/watched.cu endless
    says "a shifted store leaves 0, 7"
    says "call 0: cudaSuccess, 512 bytes"
    says "spread wrote 16 of 128, by 2 threads at most, in 16 sectors"
    says "32 stores add up to 224"
    says "call 3: cudaErrorLaunchFailure on purpose, 512 bytes"
    says "finding: v is never freed (512 bytes)"
    says "a loop that ends is left alone"
}
check "a watcher hears of calls, stores and findings, and can limit work" is_watched
