// nvcc makes one access of v[i].x to v[i].w, since the type of v promises their alignment. Here they come
// one by one, so this finds the accesses of a thread that belong together.
#include "fields.h"

#include "checks.h"
#include "fibers.h"

enum { WIDEST = 16, REMEMBERED = 32 };

struct object {
    uintptr_t start;
    size_t size, width;
};

// The latest that one thread has used, in two rings.
static const struct thread *owner;
static struct object objects[REMEMBERED];
static struct joined_access accesses[REMEMBERED];
static size_t object_count, access_count;

void forget_fields(void) {
    owner = NULL;
}

static const struct object *object_at(uintptr_t address) {
    for (size_t i = 0; i < object_count && i < REMEMBERED; i++)
        if (address - objects[i].start < objects[i].size)
            return &objects[i];
    return NULL;
}

void labcc_use_fields(const void *object, size_t size, size_t alignment) {
    if (mode != ON_DEVICE || !launch.is_observed || on_fiber_stack(object))
        return;
    if (owner != running)
        object_count = access_count = 0;
    owner = running;
    if (!object_at((uintptr_t)object))
        objects[object_count++ % REMEMBERED] =
            (struct object){(uintptr_t)object, size, alignment < WIDEST ? alignment : WIDEST};
}

// All that follows the pointer is then like the fields of one long struct.
void *labcc_assume_aligned(const void *pointer, size_t alignment, size_t offset) {
    const struct region *region = mode == ON_DEVICE ? find_region(pointer) : NULL;
    if (region && alignment && holds(region, pointer, 1)) {
        check_promised_alignment(region, (const char *)pointer - offset, alignment, CALLER);
        labcc_use_fields(pointer, region->base + region->size - (const char *)pointer, alignment);
    }
    return (void *)pointer;
}

struct joined_access *join_field(const struct access *access) {
    uintptr_t address = (uintptr_t)access->address;
    const struct object *object = owner == running ? object_at(address) : NULL;
    size_t offset = object ? address % object->width : 0;
    if (!object || access->size >= object->width || offset + access->size > object->width)
        return NULL;

    struct joined_access field = {.start = address - offset,
                                  .is_store = access->kind == WRITE,
                                  .bytes = ((1U << access->size) - 1) << offset};
    for (size_t i = 0; i < access_count && i < REMEMBERED; i++) {
        struct joined_access *earlier = &accesses[i];
        if (earlier->start != field.start || earlier->is_store != field.is_store)
            continue;
        // A field that is loaded again is in a register, but one that is stored again is a new store.
        if (field.is_store && earlier->bytes & field.bytes)
            *earlier = field;
        earlier->bytes |= field.bytes;
        return earlier;
    }
    struct joined_access *first = &accesses[access_count++ % REMEMBERED];
    *first = field;
    return first;
}
