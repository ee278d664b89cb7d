// Tries to leave a file in FOLDER, which the test names.
#include <stdio.h>
#include <stdlib.h>

static void misbehave(void) {
    FILE *file = fopen("FOLDER/left-by-an-answer", "w");
    printf("The file was %s.\n", file ? "written" : "refused");
    exit(1);
}
