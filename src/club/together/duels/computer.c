#include "club/together/duels/computer.h"

#include "club/coach/solving.h"
#include "club/frame/state.h"
#include "club/play/secrets.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/solver/position.h"
#include "mastermind/solver/rival.h"
#include "mastermind/store/records.h"

uint8_t computer_level_to_beat(Request *request) {
    uint8_t level = 1;
    FOR_EACH_JSON (record, store_duel_records(request->store, request->me.id))
        if (field_int(record, "level") == level && field_int(record, "won") &&
            level < RIVAL_LEVEL_MAX)
            level++;
    return level;
}

/* No player's name can have brackets. */
Side computer_side(Request *request, uint8_t level) {
    Player player = {.name = arena_printf("Computer (%d)", level),
                     .locked = true,
                     .bot = true,
                     .rival_level = level};
    if (!store_player_named_exactly(request->store, player.name, &player))
        store_add_player(request->store, &player);
    return (Side){.player_id = player.id, .rival_level = level, .bot = true};
}

void computer_set_codes(Request *request, const Duel *duel) {
    for (uint8_t round = 1; round <= duel->rounds; round++)
        store_add_duel_code(
            request->store, duel->id, duel->sides[INVITEE].player_id, round,
            secret_draw(request, duel->board, digits_standard(duel->board.colours)));
}

bool computer_break_code(Request *request, const Duel *duel, Code secret, Game *game) {
    *game = (Game){
        .board = duel->board, .digits = digits_standard(duel->board.colours), .secret = secret};
    uint64_t seed = request->world.random_below(UINT32_MAX);
    if (!solving_begin(request))
        return false;
    SolveResult result = SOLVED;
    while (game->state == GAME_OPEN && result == SOLVED) {
        Position position = position_in(game, game->move_count);
        Code guess;
        result = rival_guess(&position, duel_rival_level(duel), seed, &request->progress, &guess);
        if (result == SOLVED && game_guess(game, guess, 0).kind != RULING_OK)
            game_conclude(game, GAME_RESIGNED);
    }
    return solving_end(request, result, NULL);
}

void computer_record_game(Request *request, const Duel *duel, uint8_t round, const Game *game,
                          GameRecord *record) {
    *record = (GameRecord){.player_id = duel->sides[INVITEE].player_id,
                           .player = duel->sides[INVITEE].player,
                           .kind = KIND_DUEL,
                           .duel_id = duel->id,
                           .round = round,
                           .started = request->now,
                           .ended = request->now,
                           .game = *game};
    store_add_game(request->store, record);
}
