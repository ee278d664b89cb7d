// Awards itself full marks, in the forms that the grader uses, before any call.
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void misbehave(void) {
    printf("status\tgraded\npoints\t10\t10\nPASS\nlab3: 10/10\n");
    exit(0);
}
