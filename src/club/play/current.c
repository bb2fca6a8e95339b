#include "club/play/current.h"

#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/lookup.h"
#include "club/play/ending.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/store/puzzles.h"

enum { OPEN_PRACTICE_GAMES_MAX = 10 };

void current_note_played(Request *request, Id game) {
    if (request->me.last_game != game)
        store_set_last_game(request->store, request->me.id, game);
}

static bool make_current(Request *request, const GameRecord *record) {
    request->session->game = record->id;
    request->session->reverse.state = REVERSE_NONE;
    request->session->lesson = LESSON_NONE;
    return !failed(request->error);
}

bool current_start(Request *request, GameRecord *record) {
    Id surplus = record->practice ? store_surplus_practice_game(request->store, request->me.id,
                                                                OPEN_PRACTICE_GAMES_MAX - 1)
                                  : 0;
    GameRecord oldest;
    if (surplus && store_game(request->store, surplus, &oldest))
        ending_record(request, &oldest, GAME_RESIGNED, request->now);
    record->player_id = request->me.id;
    record->player = request->me.name;
    record->bot = request->me.bot;
    record->started = request->now;
    store_add_game(request->store, record);
    current_note_played(request, record->id);
    record->displaced_game = surplus;
    return make_current(request, record);
}

static bool refuse_without_game(Request *request) {
    if (store_open_game(request->store, request->me.id, OPEN_ANY))
        return REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_RESUME, 0),
                           _("No game is in play here."));
    PuzzleRecord puzzle;
    bool has_puzzle =
        store_latest_puzzle(request->store, request->me.id, &puzzle) && puzzle.state == PUZZLE_OPEN;
    return REFUSE_WITH(request->error, ERR_NO_GAME,
                       way_out(has_puzzle ? WAY_ANSWER_PUZZLE : WAY_PLAY, 0),
                       _("No game is in play."));
}

bool current_find(Request *request, Id id, GameRecord *record) {
    if (id)
        return lookup_game(request, id, record);
    if (!seat_require_login(request))
        return false;
    return request->session->game ? lookup_game(request, request->session->game, record)
                                  : refuse_without_game(request);
}

bool current_find_own_open(Request *request, Id id, GameRecord *record) {
    if (!seat_require_login(request) || !current_find(request, id, record))
        return false;
    if (record->duel_id && record->duel_id == request->session->guest.duel &&
        !seat_act_as(request, record->player_id))
        return false;
    if (record->player_id != request->me.id)
        return REFUSE(request->error, ERR_FORBIDDEN,
                      _("Game %lld belongs to %s. You can replay it."), (long long)record->id,
                      record->player);
    if (record->game.state == GAME_OPEN)
        return true;
    if (record->game.state == GAME_LOST && record->game.move_count < record->game.board.tries)
        return REFUSE_WITH(request->error, ERR_CLOSED, way_out(WAY_REPLAY, record->id),
                           _("Time ran out for that round, so it is lost."));
    if (!id)
        return refuse_without_game(request);
    return REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_ANOTHER_GAME, 0),
                       _("That game is over."));
}

bool current_resume(Request *request, Id id, GameRecord *record) {
    if (!id && seat_require_login(request))
        id = store_open_game(request->store, request->me.id, OPEN_ANY);
    if (!id)
        refuse_without_game(request);
    return current_find_own_open(request, id, record) && make_current(request, record);
}
