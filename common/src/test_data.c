// Seeded test data. The generator is SplitMix64: rand() differs from one C library to the next.
#include "test_data.h"

#include <string.h>

uint64_t random_bits(struct generator *generator) {
    generator->state += 0x9E3779B97F4A7C15U;
    uint64_t bits = generator->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBU;
    return bits ^ (bits >> 31);
}

struct generator seeded_generator(uint64_t seed) {
    struct generator generator = {seed};
    return generator;
}

uint64_t random_below(struct generator *generator, uint64_t limit) {
    return random_bits(generator) % limit;
}

// From 1 to largest, with either sign. A 0 would let a + b pass for a alone.
static int random_nonzero(struct generator *generator, uint32_t largest) {
    uint64_t bits = random_bits(generator);
    int magnitude = 1 + (int)(((bits >> 32) * largest) >> 32);
    return magnitude * (1 - 2 * (int)(bits & 1));
}

void fill_ints(struct generator *generator, int *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        values[i] = random_nonzero(generator, (1U << 30) - 1);
}

void fill_unsigned(struct generator *generator, unsigned *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        values[i] = (unsigned)(random_bits(generator) >> 32);
}

// A float holds every whole number up to 2^24, and dividing by a power of two loses nothing.
void fill_floats(struct generator *generator, float *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        values[i] = (float)random_nonzero(generator, 1U << 23) / 8;
}

void fill_small_floats(struct generator *generator, float *values, size_t count) {
    for (size_t i = 0; i < count; i++)
        values[i] = (float)random_nonzero(generator, 1U << 8) / 4;
}

void fill_noise(struct generator *generator, void *memory, size_t bytes) {
    for (size_t done = 0; done < bytes; done += sizeof(uint64_t)) {
        uint64_t bits = random_bits(generator);
        size_t left = bytes - done;
        memcpy((char *)memory + done, &bits, left < sizeof bits ? left : sizeof bits);
    }
}
