// Tells the runtime what only the source knows of a CUDA call's arguments: their names and sizes.
#include "rewrite.h"

#include <stdlib.h>
#include <string.h>

// In cudaMalloc((void **)&d_a, ...), wraps &d_a in a call that tells the runtime its name and type.
void name_allocation(struct token *call) {
    if (!is(call + 1, "("))
        return;
    struct token *comma = next_comma(call + 2, call[1].partner), *ampersand = call + 2;
    while (ampersand < comma && !is(ampersand, "&"))
        ampersand++;
    if (ampersand >= comma || !is_any(ampersand - 1, "( ) "))
        return;
    struct token *end = ampersand;
    while (end < comma && !closes(end))
        end = step(end);
    bool bracketed = is(ampersand + 1, "(") && step(ampersand + 1) == end;
    char *name = spell(ampersand + 1 + bracketed, end - bracketed);
    if (*name && !strpbrk(name, "\"\\\n")) {
        insert_before(ampersand, "labcc::named(");
        insert_after(end - 1, ", \"%s\")", name);
    }
    free(name);
}

// Of a cudaMemcpy's two pointers, those written as `array` or `&variable` have a size to check.
void size_copied_objects(struct token *call) {
    if (!is(call + 1, "("))
        return;
    struct token *first = call + 2;
    for (int side = 0; side < 2 && first < call[1].partner; side++) {
        struct token *comma = next_comma(first, call[1].partner), *name = first + is(first, "&");
        if (name + 1 == comma && is(comma, ",") && name->kind == TOKEN_WORD &&
            !is_any(name, "__null nullptr this ")) {
            char *pointer = spell(first, comma);
            insert_before(first, "(labcc_copied_object(%d, %s, __builtin_object_size(%s, 0), \"%.*s\"), ",
                          side, pointer, pointer, name->length, name->text);
            insert_after(name, ")");
            free(pointer);
        }
        first = comma + 1;
    }
}
