#!/usr/bin/env bash
# Each kind of mistake in each kind of memory. kinds/cases.h says how the files are laid out.
# shellcheck source=tests/cpu/labcc.sh
. tests/cpu/labcc.sh

is_named_until_fixed() {
    reports "$1" "$2" "$3" "$3"
    is_silent "$program" "$3" fixed
}

for source in tests/cpu/kinds/*.cu; do
    kind=$(basename "$source" .cu)
    check "the cases of $kind build" build -w "$source"
    while read -r name; do
        check "$kind: ${name//_/ }" is_named_until_fixed "$kind" "$source" "$name"
    done < <("$program")
done
