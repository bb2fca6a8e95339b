#include "mastermind/store/figures.h"

#include <math.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/text.h"
#include "store/values.h"

enum { LOSS_PARTS = 1000 };

static bool read_figure(Rows *row, Figure *figure) {
    if (!rows_next(row))
        return false;
    *figure = (Figure){.game = rows_int(row, "game_id"),
                       .adjusted = (double)rows_int(row, "adjusted") / FIGURE_PARTS,
                       .ignored = (uint8_t)rows_int(row, "ignored")};
    char *rest = arena_copy(rows_text(row, "losses"));
    int64_t loss = 0;
    while (rest && figure->move_count < TRIES_MAX &&
           text_to_number(strsep(&rest, " "), 0, INT32_MAX, &loss))
        figure->losses[figure->move_count++] = (double)loss / LOSS_PARTS;
    return true;
}

bool store_figure(Store *store, Id game, Figure *figure) {
    Rows row = query_rows(store, Q_FIGURE, PARAMS(INT("game", game)));
    return read_figure(&row, figure);
}

void store_save_figure(Store *store, const Figure *figure) {
    const char *losses = "";
    for (size_t i = 0; i < figure->move_count; i++)
        losses = arena_printf("%s%ld ", losses, lround(figure->losses[i] * LOSS_PARTS));
    query_run(store, Q_FIGURE_SAVE,
              PARAMS(INT("game", figure->game),
                     INT("adjusted", llround(figure->adjusted * FIGURE_PARTS)),
                     INT("ignored", figure->ignored), TEXT("losses", losses)));
}

Id store_game_with_figure_from(Store *store, Id game) {
    return query_int(store, Q_FIGURE_FROM, PARAMS(INT("game", game)));
}

Ids store_games_without_figures(Store *store, Id player, Board board, int64_t limit) {
    return query_ids(
        store, Q_GAMES_WITHOUT_FIGURES,
        PARAMS(INT("player", player), TEXT("board", board_text(board).text), INT("limit", limit)));
}

Figures store_latest_figures(Store *store, Id player, Board board, int64_t limit) {
    Rows rows = query_rows(
        store, Q_LATEST_FIGURES,
        PARAMS(INT("player", player), TEXT("board", board_text(board).text), INT("limit", limit)));
    Figures all = {0};
    for (Figure figure; read_figure(&rows, &figure);) {
        all.items = arena_grow(all.items, all.count, sizeof figure);
        all.items[all.count++] = figure;
    }
    return all;
}

Ids store_strengths_due(Store *store, const Ladder *ladder) {
    return query_ids(store, Q_STRENGTHS_DUE,
                     PARAMS(TEXT("board", board_text(ladder->board).text),
                            INT("bots", ladder->bots),
                            TEXT("group_key", values_group_key(ladder->group))));
}

bool store_strength_is_due(Store *store, Id player, Board board) {
    return query_int(store, Q_STRENGTH_IS_DUE,
                     PARAMS(INT("player", player), TEXT("board", board_text(board).text)));
}
