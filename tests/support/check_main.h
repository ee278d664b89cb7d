// Every Check program of the project defines this, and takes its main from check_main.c.
#ifndef CHECK_MAIN_H
#define CHECK_MAIN_H

#undef noreturn // Check uses the word as an attribute
#include <check.h>

Suite *test_suite(void);

#endif
