/* Prints the book of openings: see src/solver/luck/openings.h. */
#include <stdlib.h>

#include "solver/luck/openings.h"

int main(void) {
    openings_write(board_default(), stdout);
    return ferror(stdout) ? EXIT_FAILURE : EXIT_SUCCESS;
}
