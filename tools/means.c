/* Prints data/means.txt: the guesses that the coach takes on each board, on average. It is exact
 * where there is a book or few secrets. Elsewhere it is the mean of some seeded games with their
 * luck taken out, which is far steadier than their plain mean. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "mastermind/files.h"
#include "mastermind/solver.h"

enum { GAMES = 24, GAMES_ON_A_LARGE_BOARD = 8, LARGE_FROM = 100000, FEW_SECRETS = 64 };

/* 0 if the board has no book. */
static double total_in_book(Board board) {
    static const char TOTAL[] = "The whole tree takes ";
    for (board.tries = TRIES_MIN; board.tries <= TRIES_MAX; board.tries++) {
        const char *heading = arena_printf("book %s ", board_text(board).text);
        for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++)
            if (strncmp(file->text, heading, strlen(heading)) == 0)
                return strtod(strstr(file->text, TOTAL) + strlen(TOTAL), NULL);
    }
    return 0;
}

static Position played_by_coach(Board board, uint32_t index) {
    Position position = {.board = board, .digits = digits_standard(board.colours)};
    Code secret = code_at(board, position.digits, index);
    for (bool won = false; !won;) {
        Advice advice;
        if (advice_for(&position, STRATEGY_STRONGEST, &(Progress){0}, &advice) != SOLVED)
            exit(EXIT_FAILURE);
        Clue clue = clue_for(secret, advice.guess, board.positional);
        position.moves[position.move_count++] = (Move){.guess = advice.guess, .clue = clue};
        won = clue.exact == board.pegs;
    }
    return position;
}

static double mean_on(Board board) {
    uint32_t secrets = board_secret_count(board);
    double total = total_in_book(board);
    if (total > 0)
        return total / secrets;
    bool plays_all = secrets <= FEW_SECRETS;
    uint32_t sample = secrets < LARGE_FROM ? GAMES : GAMES_ON_A_LARGE_BOARD;
    uint32_t games = plays_all ? secrets : sample;
    uint64_t seed = 1;
    for (uint32_t game = 0; game < games; game++) {
        seed = seed * 6364136223846793005U + 1442695040888963407U;
        Position position =
            played_by_coach(board, plays_all ? game : (uint32_t)(seed >> 32) % secrets);
        total += position.move_count + (plays_all ? 0 : luck_in(&position).total);
    }
    return total / games;
}

int main(void) {
    puts("# Written by `make books`.");
    for (int pegs = PEGS_MIN; pegs <= PEGS_MAX; pegs++)
        for (int colours = COLOURS_MIN; colours <= COLOURS_MAX; colours++)
            for (int flags = 0; flags < 4; flags++) {
                Board board = {.pegs = (uint8_t)pegs,
                               .colours = (uint8_t)colours,
                               .tries = TRIES_DEFAULT,
                               .unique = flags & 1,
                               .positional = flags & 2};
                if (board.unique && colours < pegs)
                    continue;
                printf("%s %.8f\n", board_text(board).text, mean_on(board));
                fflush(stdout);
            }
    return EXIT_SUCCESS;
}
