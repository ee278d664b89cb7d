// Times lab 3's kernel at each length.
#include "lab3.h"
#include "results.h"
#include "vector_sizes.h"

int main(int argc, char **argv) {
    open_results(argc, argv);
    return close_results(time_vector_sizes("blocks and threads", vector_add));
}
