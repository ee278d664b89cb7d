// The benchmark that labs 1, 2 and 3 share: an int vector sum at lengths from 2^10 up.
#ifndef VECTOR_SIZES_H
#define VECTOR_SIZES_H

#include <stdbool.h>

typedef void vector_add_function(const int *a, const int *b, int *c, int n);

// Stops, and returns false, at the first length where the result is wrong.
bool time_vector_sizes(const char *name, vector_add_function *add);

#endif
