#include "club/tables/reckoning.h"

#include <math.h>
#include <string.h>

#include "club/frame/action.h"
#include "club/frame/state.h"
#include "mastermind/base/arena.h"
#include "mastermind/solver/luck.h"
#include "mastermind/solver/position.h"
#include "mastermind/store/connection/transaction.h"
#include "mastermind/store/summaries.h"

enum { BUDGET = 300000 }; /* see luck_work */

bool reckoning_has_room(const Reckoning *reckoning) {
    return reckoning->work < BUDGET;
}

void reckoning_add_game(Request *request, Reckoning *reckoning, Id game) {
    GameRecord record;
    if (!store_game_if_sound(request->store, game, &record))
        return;
    reckoning->games = arena_grow(reckoning->games, reckoning->count, sizeof record);
    reckoning->games[reckoning->count++] = record;
    reckoning->work += luck_work(record.game.board);
}

void reckoning_add_player(Request *request, Reckoning *reckoning, Id player, Board board,
                          int64_t limit) {
    Ids games = store_games_without_figures(request->store, player, board, limit);
    for (size_t i = 0; i < games.count && (i < RANKING_WINDOW || reckoning_has_room(reckoning));
         i++)
        reckoning_add_game(request, reckoning, games.items[i]);
    if (!store_strength_is_due(request->store, player, board))
        return;
    Ids *players = &reckoning->players;
    players->items = arena_grow(players->items, players->count, sizeof player);
    players->items[players->count++] = player;
    reckoning->board = board;
    reckoning->work += luck_work(board_default()); /* about what the summary takes */
}

Figure reckoning_figure_of(const GameRecord *record) {
    const Game *game = &record->game;
    Position position = position_in(game, game->move_count);
    Luck luck = luck_in(&position);
    Figure figure = {.game = record->id,
                     .adjusted = round((game_counted_guesses(game) + luck.total) * FIGURE_PARTS) /
                                 FIGURE_PARTS,
                     .move_count = game->move_count};
    memcpy(figure.losses, luck.losses, sizeof luck.losses);
    for (uint8_t i = 0; i < game->move_count; i++)
        if (move_first_against(game->moves, i, game->moves[i].guess, game->board.positional))
            figure.ignored++;
    return figure;
}

Figures reckoning_settle(Request *request, const Reckoning *reckoning) {
    if (failed(request->error) || (!reckoning->count && !reckoning->players.count))
        return (Figures){0};
    store_stop_reading(request->store);
    Figures figures = {arena_alloc(reckoning->count * sizeof(Figure)), reckoning->count};
    for (size_t i = 0; i < figures.count; i++)
        figures.items[i] = reckoning_figure_of(&reckoning->games[i]);

    action_begin_light_write(request);
    for (size_t i = 0; i < figures.count; i++)
        store_save_figure(request->store, &figures.items[i]);
    for (size_t i = 0; i < reckoning->players.count; i++)
        store_summarise_strength(request->store, reckoning->players.items[i], reckoning->board);
    action_end(request);
    error_clear(request->error);
    return figures;
}
