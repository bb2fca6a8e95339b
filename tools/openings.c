/* Prints the book of openings: see src/solver/internal.h. */
#include <stdlib.h>

#include "solver/internal.h"

int main(void) {
    openings_write(board_default(), stdout);
    return ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
