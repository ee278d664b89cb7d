// Catches what the library prints: call it with start_printing(), then look at printed().
#ifndef PRINTED_H
#define PRINTED_H

#include <check.h>
#include <stdio.h>
#include <string.h>

static char printed_text[1 << 14];
static FILE *printed_file;

static inline FILE *start_printing(void) {
    printed_text[0] = '\0';
    printed_file = fmemopen(printed_text, sizeof printed_text, "w");
    return printed_file;
}

static inline const char *printed(void) {
    if (printed_file)
        fclose(printed_file);
    printed_file = NULL;
    return printed_text;
}

#define assert_printed(text) ck_assert_msg(strstr(printed(), text), "no \"%s\" in:\n%.1500s", text, printed())

#endif
