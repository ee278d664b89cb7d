// Looks for the threads of a launch that store to a vast array's probes, and runs little else.
//
// A thread has six coordinates. Along each, in nearly every kernel, its stores move steadily towards a
// probe until they have passed it. So the search takes the coordinates by falling stride, and moves along
// each for as long as that narrows the gap. Where threads work together, it runs whole blocks.
#include "vast.h"

#include <stdlib.h>
#include <string.h>

enum { AXES = 6, BLOCK_AXES = 3, MOST_RUNS = 1 << 15, WORK_OF_A_RUN = 20 };
enum { SWEEP_WORK = 500000, SWEPT_LAUNCHES = 16 };

struct point {
    unsigned at[AXES]; // blockIdx, then threadIdx
};

static unsigned extents[AXES];
static int order[AXES];
static uint64_t strides[AXES];

// No thread may run twice, since it may add to what is there.
static struct run {
    uint64_t search;
    struct point point;
    struct reach reach;
} * runs;
static uint64_t search, spent;
static unsigned run_count, hits; // a bit for each probe

static bool must_stop(void) {
    return launch.is_derailed || launch.lone_thread_waited || run_count > MOST_RUNS / 2;
}

static const struct reach *reach_of(struct point point) {
    uint64_t hash = 0;
    for (int axis = 0; axis < AXES; axis++)
        hash = (hash + point.at[axis]) * 0x9E3779B97F4A7C15;
    struct run *run = &runs[(hash >> 40) % MOST_RUNS];
    while (run->search == search && memcmp(&run->point, &point, sizeof point) != 0)
        run = &runs[(run - runs + 1) % MOST_RUNS];
    if (run->search == search)
        return &run->reach;

    const unsigned *at = point.at;
    begin_reach();
    charge_vast_work(WORK_OF_A_RUN);
    if (!must_stop())
        run_part((uint3){at[0], at[1], at[2]}, at[3] + blockDim.x * (at[4] + blockDim.y * at[5]));
    *run = (struct run){search, point, end_reach()};
    if (++run_count == MOST_RUNS)
        cannot_continue("it cannot find which threads of a launch store where");
    spent += run->reach.cost;
    for (int i = 0; i < probe_count; i++)
        hits |= (run->reach.gaps[0][i] == 0) << i;
    return &run->reach;
}

static uint64_t distance(uint64_t a, uint64_t b) {
    return a > b ? a - b : b - a;
}

static int by_falling_stride(const void *left, const void *right) {
    int a = *(const int *)left, b = *(const int *)right;
    return strides[a] != strides[b] ? (strides[a] < strides[b] ? 1 : -1) : a - b;
}

static void measure_strides(void) {
    uint64_t origin = reach_of((struct point){0})->first;
    for (int axis = 0; axis < AXES; axis++) {
        struct point next = {0};
        next.at[axis] = 1;
        uint64_t first = extents[axis] > 1 ? reach_of(next)->first : FAR_AWAY;
        strides[axis] = first == FAR_AWAY || origin == FAR_AWAY ? 0 : distance(first, origin);
        order[axis] = axis;
    }
    qsort(order, AXES, sizeof *order, by_falling_stride);
}

static bool is_done(int probe) {
    return hits >> probe & 1 || must_stop();
}

// It guesses by the stride for as long as that works, and then halves.
static struct point approach(struct point best, int axis, int probe, int side) {
    uint64_t end = extents[axis], stride = strides[axis];
    for (int misses = 0; stride && best.at[axis] + 1 < end && !is_done(probe);) {
        const struct reach *here = reach_of(best);
        uint64_t gap = here->gaps[side][probe], room = end - 1 - best.at[axis];
        uint64_t steps = distance(here->first, probes[probe].index) / stride;
        if (steps > room)
            steps = gap / stride;
        if (misses > 1 && steps)
            steps = room / 2;
        struct point next = best;
        next.at[axis] += steps < 1 ? 1 : steps > room ? room : steps;
        if (reach_of(next)->gaps[side][probe] < gap) {
            best = next;
        } else {
            end = next.at[axis];
            misses++;
        }
    }
    return best;
}

static struct point block_after(struct point point, int steps) {
    uint64_t x = extents[0], y = extents[1];
    uint64_t number =
        (point.at[0] + x * (point.at[1] + y * point.at[2]) + launch.blocks + steps) % launch.blocks;
    return (struct point){{number % x, number / x % y, number / x / y}};
}

// For what no stride leads to, such as a remainder that one thread sees to.
static void sweep(struct point block, int probe, uint64_t until) {
    unsigned *at = block.at;
    for (at[5] = 0; at[5] < extents[5]; at[5]++)
        for (at[4] = 0; at[4] < extents[4]; at[4]++)
            for (at[3] = 0; at[3] < extents[3] && !is_done(probe) && spent < until; at[3]++)
                reach_of(block);
}

static void find_writer(int probe, bool may_sweep) {
    struct point origin = {0}, last, best[2] = {0};
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < AXES && reach_of(origin)->gaps[side][probe] != FAR_AWAY; i++)
            best[side] = approach(best[side], order[i], probe, side);
    for (int axis = 0; axis < AXES; axis++)
        last.at[axis] = extents[axis] - 1;
    if (!is_done(probe))
        reach_of(last);
    const struct point blocks[] = {best[0],
                                   best[1],
                                   last,
                                   origin,
                                   block_after(best[0], 1),
                                   block_after(best[1], 1),
                                   block_after(best[0], -1)};
    for (size_t i = 0; may_sweep && i < sizeof blocks / sizeof *blocks; i++)
        sweep(blocks[i], probe, spent + SWEEP_WORK);
}

void run_chosen_threads(bool by_blocks) {
    if (!runs)
        runs = own_memory(MOST_RUNS * sizeof *runs);
    const unsigned sizes[] = {gridDim.x, gridDim.y, gridDim.z, blockDim.x, blockDim.y, blockDim.z};
    for (int axis = 0; axis < AXES; axis++)
        extents[axis] = by_blocks && axis >= BLOCK_AXES ? 1 : sizes[axis];
    launch.runs_lone_threads = !by_blocks;
    launch.lone_thread_waited = false;
    search++;
    run_count = hits = 0;
    write_probes();
    reach_of((struct point){0});
    if (hits + 1 != 1U << probe_count)
        measure_strides();
    for (int probe = 0; probe < probe_count; probe++)
        if (!is_done(probe))
            find_writer(probe, vast_launches <= SWEPT_LAUNCHES);
    read_probes();
}
