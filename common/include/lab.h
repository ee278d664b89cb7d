// The whole library, for a lab's main.c. A .cu file that only checks errors needs just cuda_check.h.
#ifndef LAB_H
#define LAB_H

#include "back_end.h"
#include "benchmark.h"
#include "compare.h"
#include "cuda_check.h"
#include "memory_room.h"
#include "picture.h"
#include "sizes.h"
#include "test_data.h"
#include "timers.h"
#include "vector_trial.h"
#include "who_wrote.h"

#endif
