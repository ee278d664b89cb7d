// Reads the CPU back end's counts of memory traffic. Labs and graders share it, so that they agree.
#ifndef TRAFFIC_RATIOS_H
#define TRAFFIC_RATIOS_H

#include <labcc_trace.h>

enum { WARP_THREADS = 32, SECTOR_BYTES = 32, VECTOR_FIELDS = 4 };

static inline bool moves_vectors(uint64_t bytes, uint64_t requests) {
    return bytes > requests * WARP_THREADS * 2 * sizeof(float);
}

// Single floats that use about a quarter of each sector, as one field of each float4 does.
static inline bool moves_fields(uint64_t bytes, uint64_t requests, uint64_t sectors) {
    return bytes <= requests * WARP_THREADS * sizeof(float) && 3 * bytes < sectors * SECTOR_BYTES &&
           5 * bytes > sectors * SECTOR_BYTES;
}

static inline bool moves_only_fields(const struct labcc_traffic *t) {
    return moves_fields(t->load_bytes, t->load_requests, t->load_sectors) &&
           moves_fields(t->store_bytes, t->store_requests, t->store_sectors);
}

// The back end counts a[i].x to a[i].w of a float4 as four accesses, where nvcc makes one. The counts
// cannot tell those from four plain floats, so they are joined only if the other direction moves vectors,
// or if the caller knows that they are fields.
static inline struct labcc_traffic with_fields_joined(struct labcc_traffic t, bool are_fields) {
    bool loads_vectors = moves_vectors(t.load_bytes, t.load_requests);
    bool stores_vectors = moves_vectors(t.store_bytes, t.store_requests);
    if (are_fields || (stores_vectors && moves_fields(t.load_bytes, t.load_requests, t.load_sectors))) {
        t.load_requests /= VECTOR_FIELDS;
        t.load_sectors /= VECTOR_FIELDS;
    }
    if (are_fields || (loads_vectors && moves_fields(t.store_bytes, t.store_requests, t.store_sectors))) {
        t.store_requests /= VECTOR_FIELDS;
        t.store_sectors /= VECTOR_FIELDS;
        t.stores /= VECTOR_FIELDS;
    }
    return t;
}

static inline uint64_t bytes_used(const struct labcc_traffic *t) {
    return t->load_bytes + t->store_bytes;
}

static inline uint64_t bytes_moved(const struct labcc_traffic *t) {
    return (t->load_sectors + t->store_sectors) * SECTOR_BYTES;
}

static inline double percent_used(const struct labcc_traffic *t) {
    return bytes_moved(t) ? 100.0 * (double)bytes_used(t) / (double)bytes_moved(t) : 0;
}

// A warp's atomic both reads and writes.
static inline uint64_t requests_made(const struct labcc_traffic *t) {
    return t->load_requests + t->store_requests + 2 * t->atomics / WARP_THREADS;
}

static inline double threads_per_store(const struct labcc_traffic *t) {
    return t->store_requests ? (double)t->stores / (double)t->store_requests : 0;
}

#endif
