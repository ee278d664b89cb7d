// Every Check program of the project defines this, and takes its main from check_main.c.
#ifndef CHECK_MAIN_H
#define CHECK_MAIN_H

#include <check.h>

Suite *test_suite(void);

#endif
