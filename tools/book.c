/* Usage: book BOARD BREADTH FIRST SMALLEST
 * Prints a book (see src/solver/coach/book.h) with the positions of at least SMALLEST candidates.
 * A BREADTH of 0 proves it optimal. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mastermind/base/text/text.h"
#include "mastermind/solver/strategy.h"

static void print_branch(const Tree *tree, const char *clues, int64_t smallest) {
    if (tree->candidates < smallest)
        return;
    printf("%s= %s\n", clues, code_text(tree->guess).text);
    for (size_t i = 0; i < tree->branch_count; i++) {
        char longer[DEPTH_MAX * (PEGS_MAX + 1)];
        snprintf(longer, sizeof longer, "%s%s ", clues,
                 clue_text(tree->branches[i].clue, tree->guess.length).text);
        print_branch(&tree->branches[i], longer, smallest);
    }
}

int main(int argc, char **argv) {
    Code first;
    StrategyRequest request = {.strategy = STRATEGY_OPTIMAL,
                               .first = &first,
                               .threads = (unsigned)sysconf(_SC_NPROCESSORS_ONLN)};
    int64_t breadth = 0;
    int64_t smallest = 0;
    if (argc != 5 || board_parse(argv[1], &request.board) != BOARD_OK ||
        !text_to_number(argv[2], 0, 1000, &breadth) || code_parse(argv[3], &first) != CODE_OK ||
        !text_to_number(argv[4], 1, INT32_MAX, &smallest)) {
        fputs("Usage: book BOARD BREADTH FIRST SMALLEST\n", stderr);
        return EXIT_FAILURE;
    }
    request.breadth = (unsigned)breadth;
    StrategyResult result;
    if (strategy_play(&request, &(Progress){0}, &result) != SOLVED)
        return EXIT_FAILURE;
    printf("book %s %s\n", board_text(request.board).text,
           strategy_name(breadth ? STRATEGY_BOOK : STRATEGY_OPTIMAL));
    printf("# Written by `make books`. The whole tree takes %llu guesses.\n",
           (unsigned long long)result.total);
    print_branch(&result.tree, "", smallest);
    strategy_tree_free(&result.tree);
    return EXIT_SUCCESS;
}
