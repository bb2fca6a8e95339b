#include "mastermind/engine.h"

#include "fuzz.h"

static void try_input(const char *text, size_t size, Error *error) {
    Board board;
    Board again;
    if (board_parse(text, &board) != BOARD_OK)
        return;
    assert(board_secret_count(board) >= 2 && board_secret_count(board) <= 100000000);
    assert(board_parse(board_text(board).text, &again) == BOARD_OK && board_equal(board, again));
    assert(board_parse(board_label(board).text, &again) == BOARD_OK && board_equal(board, again));
}
