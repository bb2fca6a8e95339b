#include "club/learning/setting.h"

#include <string.h>

#include "club/arguments.h"
#include "club/coach/solving.h"
#include "club/frame/action.h"
#include "club/frame/state.h"
#include "club/learning/puzzle_json.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/solver/position.h"
#include "mastermind/solver/puzzle.h"
#include "mastermind/store/games.h"

enum { GAMES_RECALLED = 100 };

static const Board CHILDS_BOARD = {.pegs = 3, .colours = 5, .tries = TRIES_DEFAULT};

bool setting_read_level(Request *request, int64_t asked, uint8_t *level) {
    *level = (uint8_t)asked;
    return !asked || argument_number(request->error, "--level", asked, 1, PUZZLE_LEVEL_MAX);
}

bool setting_read_board(Request *request, const char *name, uint8_t level, Board *board) {
    if (!argument_board_or_saved(request, name, board))
        return false;
    if (!name && level == 1)
        *board = CHILDS_BOARD;
    return true;
}

SolveResult setting_generate(Request *request, Board board, uint8_t level, uint64_t seed,
                             PuzzleRecord *record) {
    Puzzle puzzle = {0};
    SolveResult result = puzzle_make(board, level, seed, &request->progress, &puzzle);
    const Position *position = &puzzle.position;
    *record = (PuzzleRecord){.level = puzzle.level,
                             .game = {.board = board,
                                      .digits = position->digits,
                                      .secret = puzzle.secret,
                                      .move_count = position->move_count}};
    memcpy(record->game.moves, position->moves, sizeof position->moves);
    return result;
}

/* How many moves had been made when one code first fitted, if the player then guessed another or
 * gave up. Else 0. */
static uint8_t moves_before_miss(const Game *game) {
    uint8_t last_missed = game->move_count;
    if (game->state != GAME_RESIGNED && last_missed)
        last_missed--;
    if (game->state == GAME_WON && last_missed)
        last_missed--;

    uint8_t found = 0;
    for (uint8_t moves = last_missed; moves > 0; moves--) {
        Position position = position_in(game, moves);
        if (puzzle_has_other_code(&position, game->secret))
            break;
        found = moves;
    }
    return found;
}

static GameRecord *read_games(Request *request, const Board *board, size_t *count) {
    action_begin_read(request);
    Ids ids = store_games_for_puzzles(request->store, request->me.id, board, GAMES_RECALLED);
    GameRecord *games = arena_alloc(ids.count * sizeof *games);
    for (size_t i = 0; i < ids.count; i++)
        store_game(request->store, ids.items[i], &games[i]);
    *count = action_end(request) ? ids.count : 0;
    return games;
}

bool setting_recall(Request *request, const Board *board, PuzzleRecord *record) {
    size_t count = 0;
    const GameRecord *games = read_games(request, board, &count);
    if (!solving_begin(request))
        return false;
    *record = (PuzzleRecord){0};
    for (size_t i = 0; i < count && !record->game_id; i++) {
        uint8_t moves = moves_before_miss(&games[i].game);
        *record = (PuzzleRecord){.game = games[i].game, .game_id = moves ? games[i].id : 0};
        record->game.move_count = moves;
    }
    if (record->game_id)
        record->level = puzzle_level_of(puzzle_json_prove(record));
    return solving_end(request, SOLVED, NULL) &&
           (record->game_id ||
            REFUSE_WITH(request->error, ERR_NOT_FOUND, way_out(WAY_NEW_PUZZLE, 0),
                        _("Your latest games have no missed code that is still to be solved.")));
}
