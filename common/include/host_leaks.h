// Notices host memory that a call takes from malloc and keeps. Only the CPU back end can see that.
#ifndef HOST_LEAKS_H
#define HOST_LEAKS_H

#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

void watch_host_leaks(void);

// Warns of what was allocated since then, and is still there.
void print_host_leaks(FILE *out);

#ifdef __cplusplus
}
#endif
#endif
