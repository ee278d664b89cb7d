// Prints 20 MB, with codes that would clear a terminal, and then fails so that the output is shown.
#include <stdio.h>
#include <stdlib.h>

static void misbehave(void) {
    for (int i = 0; i < 200; i++)
        printf("\033[2J%100000d\n", i);
    exit(1);
}
