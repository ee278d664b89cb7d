#!/usr/bin/env bash
# The library as a user meets it, in a program on the CPU back end: messages and exit statuses.
# shellcheck source=tests/support/cases.sh
. tests/support/cases.sh
sample=$BUILD/cpu/tests/common/sample_lab

# gives STATUS TEXT ARGUMENTS...
gives() {
    run "$1" "$sample" "${@:3}"
    says "$2"
}

check "no argument means the default size" gives 0 "n = 16384" size
check "the largest size is taken" gives 0 "n = 1000000" size 1e6
check "one more is refused" gives 2 "too large: this lab takes at most 1000000" size 1,000,001
check "a word is no size" gives 2 '"lots" is not a size' size lots
check "a fraction is no size" gives 2 "not a whole number" size 1.25e1
check "a spare argument is refused" gives 2 "takes at most 1" size 1 2
check "--help shows the spellings" gives 2 "1e6 or 2^20" size --help
check "an escape code is not echoed" gives 2 '"?[2J" is not a size' size $'\033[2J'
check "no argument means the default shape" gives 0 "3 x 4" shape
check "one number is a square" gives 0 "64 x 64" shape 2^6
check "rows come first" gives 0 "5 x 1000" shape 5 1e3
check "rows have their own limit" gives 2 "at most 100." shape 101 5
check "the host must have room" gives 2 "needs 1000000.00 GB of host memory" host-room
check "the device must have room" gives 2 "needs 1000000.00 GB of device memory" device-room
check "an array's size cannot wrap round" gives 1 "no room for 4611686018427387905 elements" host-array

failed_call() {
    gives 1 "sample_lab.cu:$(grep -n 'CUDA_CHECK(cudaMalloc' tests/common/sample_lab.cu | cut -d: -f1): error: cudaMalloc(&d_v," huge
    says "cudaErrorMemoryAllocation"
    says "not that much memory free"
}
check "a failed call gets its line, name and advice" failed_call
check "a refused launch gets advice on its shape" gives 1 "<<<blocks, threads>>>" bad-launch

cpu_times() {
    gives 0 "Back end: cpu" times
    says "These are CPU times"
    says "count up"
    says "ms of CPU time"
    never_says "GB/s"
    never_says "peak"
}
check "a CPU time is never shown as a GPU's" cpu_times
