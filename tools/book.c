/* Usage: book BOARD [FIRST BREADTH EXACT_UP_TO]
 * Prints a book: see src/solver/internal.h. With the board alone it is proven optimal. The rest
 * are as in a StrategyRequest. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "mastermind/solver.h"
#include "mastermind/text.h"
#include "solver/internal.h"

enum { SMALLEST = 14 }; /* candidates: a hint searches fewer in full, within its budget */

static void print_branch(const Tree *tree, const char *clues) {
    if (tree->candidates < SMALLEST)
        return;
    printf("%s= %s\n", clues, code_text(tree->guess).text);
    for (size_t i = 0; i < tree->branch_count; i++) {
        char longer[DEPTH_MAX * (PEGS_MAX + 1)];
        snprintf(longer, sizeof longer, "%s%s ", clues,
                 clue_text(tree->branches[i].clue, tree->guess.length).text);
        print_branch(&tree->branches[i], longer);
    }
}

static StrategyResult solve(StrategyRequest request, Code first) {
    request.first = &first;
    StrategyResult result;
    if (strategy_play(&request, &(Progress){0}, &result) != SOLVED) {
        fputs("That board is too large.\n", stderr);
        exit(EXIT_FAILURE);
    }
    return result;
}

/* Prints the total of each opening, and returns the best. Of equals that is the lowest. */
static StrategyResult solve_each_opening(StrategyRequest request) {
    Model model = model_for(request.board, digits_standard(request.board.colours));
    size_t count = 0;
    FirstMove *openings = first_moves_list(&model, &count);
    StrategyResult best = {.total = UINT64_MAX};
    for (size_t i = 0; i < count; i++) {
        Code opening = model_unpack(&model, openings[i].code);
        StrategyResult result = solve(request, opening);
        printf("opening %s %llu\n", code_text(opening).text, (unsigned long long)result.total);
        bool is_best = result.total == best.total
                           ? openings[i].code < model_pack(&model, best.tree.guess)
                           : result.total < best.total;
        strategy_tree_free(is_best ? &best.tree : &result.tree);
        if (is_best)
            best = result;
    }
    free(openings);
    return best;
}

int main(int argc, char **argv) {
    Code first;
    StrategyRequest request = {.strategy = STRATEGY_OPTIMAL,
                               .threads = (unsigned)sysconf(_SC_NPROCESSORS_ONLN)};
    int64_t breadth = 0;
    int64_t exact_up_to = 0;
    bool is_narrow = argc == 5 && code_parse(argv[2], &first) == CODE_OK &&
                     text_to_number(argv[3], 1, 1000, &breadth) &&
                     text_to_number(argv[4], SMALLEST, INT32_MAX, &exact_up_to);
    if ((argc != 2 && !is_narrow) || board_parse(argv[1], &request.board) != BOARD_OK) {
        fputs("Usage: book BOARD [FIRST BREADTH EXACT_UP_TO]\n", stderr);
        return EXIT_FAILURE;
    }
    request.breadth = (unsigned)breadth;
    request.exact_up_to = (uint32_t)exact_up_to;

    printf("book %s %s\n", board_text(request.board).text,
           strategy_name(is_narrow ? STRATEGY_BOOK : STRATEGY_OPTIMAL));
    StrategyResult result = is_narrow ? solve(request, first) : solve_each_opening(request);
    printf("# Written by `make books`. The whole tree takes %llu guesses.\n",
           (unsigned long long)result.total);
    print_branch(&result.tree, "");
    strategy_tree_free(&result.tree);
    return EXIT_SUCCESS;
}
