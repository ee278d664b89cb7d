// What the files of lab 5's suite share.
#ifndef CASES_H
#define CASES_H

#include "grader/suite.h"

// suite.c: a real call of any of the three functions. Only fill_ramp takes the period.
struct call *real_call(const char *function, size_t n, int period);

// billions.c. Each of a few chosen elements must be right, at lengths up to ten billion.
void expect_no_overflow(const char *function);

// timing.c: for a call of time_add_big that has returned.
void expect_timed_by_events(const struct call *call);

#endif
