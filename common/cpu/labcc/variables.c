// Makes variables known to the runtime, which needs their names and bounds to check and to explain.
#include "rewrite.h"

#include <stdlib.h>

// `__shared__ float tile[16];` becomes a typedef, and a reference of that type to the runtime's memory.
static void declare_shared(const struct declaration *all, struct token *name, bool is_extern) {
    char *text = spell(name, name + 1),
         *type = format("labcc_%s_%ld", text, (long)(name - all->first) + 100L * name->line);
    replace(name, type);
    char *size = is_extern ? format("0") : format("sizeof(%s)", type);
    insert_after(all->end, " static void *%s_slot;", type);
    if (!is_extern)
        insert_after(all->end, " static_assert(%s <= 49152, \"a block has 48 KiB of shared memory\");", size);
    // Outside a function the reference is itself a variable, which kernels must be let to read.
    if (!name->in_device_code)
        insert_after(all->end, " __attribute__((section(\"labcc_references\"))) static");
    insert_after(all->end, " %s &%s = *(%s *)labcc_shared(&%s_slot, \"%s\", %s, &labcc::variable<%s>::type);",
                 type, text, type, type, text, size, type);
    free(size);
    free(type);
    free(text);
}

static void register_variable(const struct declaration *all, struct token *name) {
    const char *space = find_word(all->first, all->end, "__constant__ ")  ? "CONSTANT"
                        : find_word(all->first, all->end, "__managed__ ") ? "MANAGED"
                                                                          : "DEVICE";
    char *text = spell(name, name + 1);
    if (!name->in_device_code)
        insert_after(all->end, " static const int labcc_%s_%d =", text, name->line);
    insert_after(all->end,
                 " labcc_variable(__builtin_addressof(%s), \"%s\", sizeof %s, "
                 "labcc::type_of<decltype(%s)>(true), LABCC_%s);",
                 text, text, text, text, space);
    free(text);
}

void rewrite_variables(struct source *source, const struct declaration *all) {
    struct token *shared = find_word(all->first, all->end, "__shared__ ");
    bool is_extern = find_word(all->first, all->end, "extern ") && !find_word(all->first, all->end, "= ");
    for (struct token *token = all->first; token < all->end; token = step(token))
        if (is_any(token, SPACE_WORDS) || (shared && is_any(token, "extern static ")))
            replace(token, "");
    if (!is(all->end, ";") || (!shared && (is_extern || find_word(all->first, all->end, "template "))))
        return;

    if (shared) {
        replace(shared, "typedef");
        if (find_word(all->first, all->end, "= "))
            complain(source, shared,
                     "a __shared__ variable cannot have an initial value: let one thread set it, then call "
                     "__syncthreads()");
    } else if (!all->first->in_device_code) {
        // The room that alignment leaves between variables is what catches an overrun of one.
        struct token *space = find_word(all->first, all->end, SPACE_WORDS);
        if (space)
            replace(space, "__attribute__((aligned(256)))");
    }
    for (struct token *first = all->first, *last; first < all->end; first = last + 1) {
        last = next_comma(first, all->end);
        struct token *name = declared_name(first, last, first == all->first);
        if (name && shared)
            declare_shared(all, name, is_extern);
        else if (name)
            register_variable(all, name);
    }
}

static bool starts_local_declaration(const struct token *token) {
    return is_any(token, NUMBER_WORDS) ||
           (token->kind == TOKEN_WORD && token[1].kind == TOKEN_WORD &&
            !is_any(token, "return goto delete throw else do case new using typedef namespace struct class "
                           "enum union static extern const constexpr register asm __asm__ " SPACE_WORDS));
}

static void mark_statement(struct token *start) {
    struct token *end = start;
    while (end->kind != TOKEN_END && !is(end, ";") && !closes(end))
        end = step(end);
    if (!is(end, ";") || find_word(start, end, "static extern typedef const " SPACE_WORDS))
        return;
    for (struct token *first = start, *last; first < end; first = last + 1) {
        last = next_comma(first, end);
        struct token *name = declared_name(first, last, first == start);
        if (name && !find_word(first, last, "= ( { & "))
            insert_after(end, " labcc::unset(%.*s, \"%.*s\");", name->length, name->text, name->length,
                         name->text);
    }
}

// Follows `float sum;` with a call that marks it unset. Taking its address also gives it hooks.
void mark_unset_locals(struct token *body) {
    for (struct token *token = body + 1; token < body->partner;) {
        if (is_any(token, "struct class union enum ")) {
            while (token < body->partner && !is(token, ";"))
                token = step(token);
            continue;
        }
        if (is_any(token - 1, "; { } ") && starts_local_declaration(token))
            mark_statement(token);
        token = is(token, "{") ? token + 1 : step(token);
    }
}
