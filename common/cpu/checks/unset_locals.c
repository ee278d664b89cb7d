// Reading a thread's local variable before it has a value. labcc follows each declaration that has no
// initialiser with a call that fills the variable; the hooks come here when they meet that filling.
#include "checks.h"

#include <string.h>

enum { REMEMBERED = 16 };

static struct locals {
    struct local {
        char *address;
        const char *name;
        size_t size, element_size;
        uintptr_t site;
        uint64_t written; // a bit for each of its first 64 elements, which may be given the filling's value
    } each[REMEMBERED];
    uint64_t launch;
    unsigned count;
} * of_thread[MOST_THREADS];

static struct local *local_at(const char *address) {
    struct locals *locals = of_thread[running->number];
    if (!locals || locals->launch != launch.serial)
        return NULL;
    for (unsigned age = 1; age <= REMEMBERED && age <= locals->count; age++) {
        struct local *local = &locals->each[(locals->count - age) % REMEMBERED];
        if ((size_t)(address - local->address) < local->size)
            return local;
    }
    return NULL;
}

void labcc_unset_local(volatile void *address, const char *name, size_t size, size_t element_size) {
    if (mode != ON_DEVICE)
        return;
    memset((void *)address, LABCC_UNSET_BYTE, size);
    struct locals *locals = of_thread[running->number];
    if (!locals)
        locals = of_thread[running->number] = own_memory(sizeof *locals);
    if (locals->launch != launch.serial)
        locals->count = 0;
    locals->launch = launch.serial;
    struct local *local = local_at((char *)address);
    if (!local || local->site != CALLER)
        local = &locals->each[locals->count++ % REMEMBERED];
    *local = (struct local){(char *)address, name, size, element_size, CALLER, 0};
}

void check_unset_local(const struct access *access) {
    struct local *local = local_at(access->address);
    if (!local || access->size != local->element_size)
        return;
    size_t index = (access->address - local->address) / local->element_size;
    uint64_t bit = index < 64 ? 1ULL << index : 0;
    if (access->kind == WRITE)
        local->written |= bit;
    struct finding *finding =
        access->kind == WRITE || local->written & bit ? NULL : new_finding(LABCC_UNINITIALIZED, access->site);
    if (!finding)
        return;
    say(finding, "%s reads %s before giving it a value", running_thread(),
        local->size == local->element_size ? local->name : phrase("%s[%zu]", local->name, index));
    explain(finding, "%s is declared on %s. A local variable starts out as garbage, not as 0.", local->name,
            line_of(finding, local->site));
}
