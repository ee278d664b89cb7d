// The whole of a program that tries out a vector sum: PROGRAM [SIZE].
#ifndef VECTOR_TRIAL_H
#define VECTOR_TRIAL_H

#ifdef __cplusplus
extern "C" {
#endif

// Must set c[i] = a[i] + b[i] for each i below n. All three arrays are on the host.
typedef void vector_add_function(const int *a, const int *b, int *c, int n);

// Makes two vectors, has them added, and shows what is wrong. Returns the program's exit status.
int try_vector_add(int argc, char **argv, vector_add_function *add, int default_n);

#ifdef __cplusplus
}
#endif
#endif
