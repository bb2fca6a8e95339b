#include "store/values.h"

#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

RoundsPlayed values_rounds(Rows row) {
    if (!rows_next(&row))
        return (RoundsPlayed){0};
    return (RoundsPlayed){.done = (uint8_t)rows_int(&row, "done"),
                          .open_game = rows_int(&row, "open_game"),
                          .last_game = rows_int(&row, "last_game"),
                          .guesses = rows_int(&row, "guesses")};
}

Board values_board(Rows *row) {
    Board board = board_default();
    if (board_parse(rows_text(row, "board"), &board) != BOARD_OK)
        query_report_damage(row->store, _("a board or a secret cannot be read"));
    return board;
}

Code values_secret(Store *store, Board board, const char *text) {
    Code secret = {0};
    if (!text || code_parse(text, &secret) != CODE_OK ||
        ruling_on_secret(board, digits_standard(board.colours), secret).kind != RULING_OK)
        query_report_damage(store, _("a board or a secret cannot be read"));
    return secret;
}

const char *values_group_key(const char *group) {
    return group ? text_fold(group) : NULL;
}

bool values_read_setup(Rows *row, Game *game) {
    return board_parse(rows_text(row, "board"), &game->board) == BOARD_OK &&
           digits_parse(rows_text(row, "digits"), &game->digits) &&
           digits_count(game->digits) == game->board.colours &&
           code_parse(rows_text(row, "secret"), &game->secret) == CODE_OK &&
           ruling_on_secret(game->board, game->digits, game->secret).kind == RULING_OK;
}

Rating values_rating(Rows *row) {
    return (Rating){rows_real(row, "rating"), rows_real(row, "deviation"),
                    rows_real(row, "volatility")};
}
