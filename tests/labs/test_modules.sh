#!/usr/bin/env bash
# Lab 9's program finds its own module from anywhere, and explains one that it cannot use.
# shellcheck source=tests/support/cases.sh
. tests/support/cases.sh
lab=labs/09-driver-api answer=solutions/09-driver-api/lab9.cu program=$scratch/program

runs_from_anywhere() {
    scripts/compile cpu program $lab $answer "$BUILD/cpu/$lab/main.o" "$BUILD/cpu/liblab.a" -o "$program"
    run 1 "$program"
    says "program.ptx is missing"
    scripts/compile cpu module $lab $answer -o "$program.ptx"
    run 0 env -C / "$program" 5 7
    says "Right: 35 of 35"
}
check "lab 9 loads the module beside it, from any folder" runs_from_anywhere

explains_old_driver() {
    sed -i 's/^\.version .*/.version 9.9/' "$program.ptx"
    run 1 "$program"
    says "the driver is too old for this module's PTX"
}
check "lab 9 says when the driver is too old for the PTX" explains_old_driver
