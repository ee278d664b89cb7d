// Defines CUDA's additions to the maths library, from their list.
#include "labcc_maths.h"

#include <math.h>
#include <stdlib.h>

static unsigned long long reversed_bits(unsigned long long x) {
    unsigned long long reversed = 0;
    for (int i = 0; i < 64; i++, x >>= 1)
        reversed = reversed << 1 | (x & 1);
    return reversed;
}

static int low_24_bits(int x) {
    return ((x & 0xffffff) ^ 0x800000) - 0x800000;
}

// NOLINTBEGIN(bugprone-macro-parentheses)
#define DEFINE_MATHS(T, name, parameters, value) \
    T labcc_##name parameters;                   \
    T labcc_##name parameters {                  \
        return value;                            \
    }
// NOLINTEND(bugprone-macro-parentheses)
LABCC_MATHS(DEFINE_MATHS)
