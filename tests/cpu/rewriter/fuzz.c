// For libFuzzer (make fuzz-labcc): no text may crash the rewriter, hang it, or make it leak.
#include "rewritten.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    int errors;
    char *text = strndup((const char *)data, size);
    free(rewritten(text, &errors));
    free(text);
    return 0;
}
