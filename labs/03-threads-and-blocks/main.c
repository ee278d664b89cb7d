// ./lab3 [SIZE] calls your vector_add and checks its result. common/src/vector_trial.c shows how.
#include "lab3.h"

#include "vector_trial.h"

int main(int argc, char **argv) {
    return try_vector_add(argc, argv, vector_add, 16384);
}
