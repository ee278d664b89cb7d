// Reads make's arguments and variables.
#include "class/settings.h"
#include "class/text.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

const char *setting(const char *name, const char *otherwise) {
    const char *value = g_getenv(name);
    return value && *value ? value : otherwise;
}

struct class read_arguments(char **arguments, struct method *method) {
    // In the C locale, libarchive cannot name an entry such as José.
    setlocale(LC_CTYPE, "C.UTF-8");
    struct class class = {
        .labs = g_ptr_array_new(), .students = g_ptr_array_new(), .notices = g_ptr_array_new()};
    struct lab *lab = NULL;
    for (; *arguments && strcmp(*arguments, "--") != 0; arguments++)
        if (strcmp(*arguments, "--lab") == 0 && arguments[1] && arguments[2]) {
            lab = g_new0(struct lab, 1);
            *lab = (struct lab){.number = (int)strtol(arguments[1], NULL, 10),
                                .folder = arguments[2],
                                .needs = g_ptr_array_new()};
            g_ptr_array_add(class.labs, lab);
            arguments += 2;
        } else if (lab) {
            g_ptr_array_add(lab->needs, *arguments);
        }
    if (!*arguments)
        refuse("This program is make's to start: see `make help`.");
    if (class.labs->len == 0)
        refuse("LAB=%s is not the number of a lab. `make help` lists them.", setting("LAB", ""));
    method->grader_options = arguments + 1;
    return class;
}
