// Seeded test data: one seed gives the same values on every machine. Makes no CUDA call.
// The values are chosen so that right answers are exact, and can be compared with ==.
#ifndef TEST_DATA_H
#define TEST_DATA_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

struct generator {
    uint64_t state;
};

struct generator seeded_generator(uint64_t seed);
uint64_t random_bits(struct generator *generator);

// From 0 to limit - 1. The limit must not be 0.
uint64_t random_below(struct generator *generator, uint64_t limit);

// Never 0, and less than 2^30 either side of it, so the sum of two cannot overflow.
void fill_ints(struct generator *generator, int *values, size_t count);

// Values that span all 32 bits.
void fill_unsigned(struct generator *generator, unsigned *values, size_t count);

// Eighths, never 0, up to 2^20 either side: 16 million values, and the sum of any two is exact.
void fill_floats(struct generator *generator, float *values, size_t count);

// Quarters, never 0, up to 64 either side: a sum of up to 256 products is exact in any order, fused or not.
void fill_small_floats(struct generator *generator, float *values, size_t count);

// Random bytes, for an output before it is written.
void fill_noise(struct generator *generator, void *memory, size_t bytes);

#ifdef __cplusplus
}
#endif
#endif
