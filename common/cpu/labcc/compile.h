// Compiles one .cu file: preprocess, rewrite, and compile with a hook before every access.
#ifndef COMPILE_H
#define COMPILE_H

#include "options.h"

struct toolchain {
    const char *compiler;
    const char *home;    // holds include/ and runtime.o
    const char *scratch; // a folder for files on the way
};

// Returns labcc's exit status.
int compile_cuda(const struct toolchain *tools, const struct options *options, const char *path,
                 const char *object);

#endif
