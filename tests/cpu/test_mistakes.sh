#!/usr/bin/env bash
# Whole programs with one mistake each, marked "<- KIND" on its line, and right when built with -DFIXED.
# shellcheck source=tests/cpu/labcc.sh
. tests/cpu/labcc.sh

is_named() {
    local kind
    kind=$(sed -n 's/.*<- \([a-z-]*\).*/\1/p' "$1")
    build "$1"
    reports "$kind" "$1" "$kind"
}

twin_is_clean() {
    build -DFIXED "$1"
    is_silent "$program"
    says "result: ok"
}

for source in tests/cpu/mistakes/*.cu; do
    name=$(basename "$source" .cu)
    check "$name is named" is_named "$source"
    check "$name is clean once fixed" twin_is_clean "$source"
done
