/* Puzzles: clues that just one code fits. A player has one at a time, which waits until it is
 * answered. A worksheet has several, and nothing of it is stored. */
#include <string.h>

#include "club/internal.h"

/* ---- A puzzle in a reply ---- */

/* Its secret is null while it is open. */
static json_t *puzzle_json_of(const PuzzleRecord *record) {
    const Game *game = &record->game;
    Position position = position_in(game, game->move_count);
    bool over = record->state != PUZZLE_OPEN;
    bool rated = record->rated;

    json_t *json = field_wrap("id", json_integer(record->id));
    field_set(json, "board", json_text(board_text(game->board).text));
    field_set(json, "digits", json_text(digits_text(game->digits).text));
    field_set(json, "level", json_integer(record->level));
    field_set(json, "level_wanted", json_unless_zero(record->level_wanted));
    field_set(json, "clues", inference_clues_to_json(&position));
    field_set(json, "state", json_text(PUZZLE_STATE_NAMES[record->state]));
    field_set(json, "secret", over ? json_text(code_text(game->secret).text) : NULL);
    field_set(json, "answer",
              record->answer.length ? json_text(code_text(record->answer).text) : NULL);
    uint8_t against = record->answer.length
                          ? move_first_against(game->moves, game->move_count, record->answer,
                                               game->board.positional)
                          : 0;
    field_set(json, "contradicts", json_unless_zero(against));
    field_set(json, "rated", json_boolean(rated));
    field_set(json, "rating_change", over && rated ? json_rounded(record->rating_change, 2) : NULL);
    field_set(json, "hints", json_integer(record->hints));
    return field_set(json, "game_id", json_unless_zero(record->game_id));
}

/* In the arena. This is the solver's work, for outside a transaction. */
static const Proof *puzzle_json_prove(const PuzzleRecord *record) {
    Proof *proof = arena_alloc(sizeof *proof);
    Position position = position_in(&record->game, record->game.move_count);
    proof_of_one_code(&position, proof);
    return proof;
}

/* ---- Making one ---- */

/* Setting a puzzle: choosing its board and level, and finding its clues. This runs outside a
 * transaction. */

enum { GAMES_RECALLED = 100 };

static const Board CHILDS_BOARD = {.pegs = 3, .colours = 5, .tries = TRIES_DEFAULT};

/* `level` 0 is left as it is. */
static bool new_puzzle_read_level(Request *request, int64_t asked, uint8_t *level) {
    *level = (uint8_t)asked;
    return !asked || argument_number(request->error, "--level", asked, 1, PUZZLE_LEVEL_MAX);
}

/* With no board named, the first level has a small one, and the others the player's own. */
static bool new_puzzle_read_board(Request *request, const char *name, uint8_t level, Board *board) {
    if (!argument_board_or_saved(request, name, board))
        return false;
    if (!name && level == 1)
        *board = CHILDS_BOARD;
    return true;
}

/* A new puzzle, with its proof. The caller has the solver's turn. */
static SolveResult new_puzzle_generate(Request *request, Board board, uint8_t level, uint64_t seed,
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

/* A position from the player's finished games but `except`, on `board` unless that is NULL. It
 * takes the turn. */
static bool new_puzzle_recall(Request *request, const Board *board, Id except,
                              PuzzleRecord *record) {
    size_t count = 0;
    const GameRecord *games = read_games(request, board, &count);
    if (!solving_begin(request))
        return false;
    *record = (PuzzleRecord){0};
    for (size_t i = 0; i < count && !record->game_id; i++) {
        uint8_t moves = games[i].id == except ? 0 : moves_before_miss(&games[i].game);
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

/* ---- The player's puzzle ---- */

enum { RATING_ROWS = 10 };

/* The player's latest puzzle, whose id is 0 if they have had none. */
typedef struct {
    PuzzleRecord record;
    PuzzleRating rating;
    const Proof *proof; /* NULL until it is needed */
} CurrentPuzzle;

static bool is_open(const PuzzleRecord *record) {
    return record->id && record->state == PUZZLE_OPEN;
}

static bool load(Request *request, CurrentPuzzle *current) {
    auth_require_login(request);
    store_latest_puzzle(request->store, request->me.id, &current->record);
    current->rating = store_puzzle_rating(request->store, request->me.id);
    return !failed(request->error);
}

static bool read_current(Request *request, CurrentPuzzle *current) {
    *current = (CurrentPuzzle){0};
    action_begin_read(request);
    load(request, current);
    return action_end(request);
}

static bool prove(Request *request, CurrentPuzzle *current) {
    if (!solving_begin(request))
        return false;
    current->proof = puzzle_json_prove(&current->record);
    return solving_end(request, SOLVED, NULL);
}

/* An open puzzle has the steps that its hints have shown. */
static json_t *reply_for(Request *request, CurrentPuzzle *current) {
    size_t shown = is_open(&current->record) ? current->record.hints : STEPS_MAX;
    if (shown && !current->proof && !prove(request, current))
        return NULL;
    json_t *reply = field_wrap("puzzle", puzzle_json_of(&current->record));
    Position position = position_in(&current->record.game, current->record.game.move_count);
    field_set(reply, "steps",
              shown ? inference_steps_to_json(&position, current->proof, shown) : NULL);
    return field_set(reply, "rating",
                     current->rating.puzzles ? json_rounded(current->rating.rating.rating, 2)
                                             : NULL);
}

static bool is_as_asked(const PuzzleRecord *record, NewPuzzle asked, Board board) {
    bool of_level = asked.level == record->level || asked.level == record->level_wanted;
    return (!asked.board || board_equal(board, record->game.board)) &&
           (!asked.level || (of_level && !record->game_id)) && (!asked.mine || record->game_id);
}

static bool may_replace(Request *request, const PuzzleRecord *record) {
    return !is_open(record) || !record->rated ||
           REFUSE_WITH(request->error, ERR_GAME_OPEN, way_out(WAY_ANSWER_PUZZLE, 0),
                       _("Your rated puzzle is still open."));
}

/* A small board has few puzzles, so one with the answer of the last is drawn again. */
static bool generate(Request *request, Board board, uint8_t level, const PuzzleRecord *last,
                     PuzzleRecord *record) {
    enum { DRAWS_MAX = 20 };
    uint32_t (*random_below)(uint32_t) = request->world.random_below;
    uint64_t seed = random_below(UINT32_MAX);
    seed = seed << 32 | random_below(UINT32_MAX);
    if (!solving_begin(request))
        return false;
    SolveResult result = new_puzzle_generate(request, board, level, seed, record);
    for (int draws = 1; draws < DRAWS_MAX && result == SOLVED &&
                        code_equal(record->game.secret, last->game.secret);
         draws++)
        result = new_puzzle_generate(request, board, level, ++seed, record);
    return solving_end(request, result, NULL);
}

/* Whoever asks for the puzzle after one gets another, though that one is their only missed code. */
static bool find_next(Request *request, NewPuzzle asked, Board board, uint8_t level,
                      const PuzzleRecord *last, PuzzleRecord *record) {
    if (!asked.mine)
        return generate(request, board, level, last, record);
    if (new_puzzle_recall(request, asked.board ? &board : NULL, asked.after ? last->game_id : 0,
                          record))
        return true;
    if (!asked.after || request->error->code != ERR_NOT_FOUND)
        return false;
    error_clear(request->error);
    return generate(request, board, level, last, record);
}

/* The current puzzle is read again, since another session may have used it meanwhile. */
static bool make_current(Request *request, CurrentPuzzle *current, const PuzzleRecord *fresh) {
    action_begin_write(request);
    if (load(request, current) && may_replace(request, &current->record) &&
        is_open(&current->record)) {
        current->record.state = PUZZLE_FAILED;
        current->record.ended = request->now;
        store_save_puzzle(request->store, &current->record);
    }
    current->record = *fresh;
    current->record.player_id = request->me.id;
    current->record.rated = !fresh->game_id && rating_counts_board(fresh->game.board);
    store_save_puzzle(request->store, &current->record);
    return action_end(request);
}

json_t *club_puzzle(Request *request, NewPuzzle asked) {
    CurrentPuzzle current;
    uint8_t level = 0;
    Board board;
    if (asked.mine && asked.level)
        return REFUSE_NULL(request->error, ERR_USAGE, _("Give --mine or --level, not both."));
    if (!new_puzzle_read_level(request, asked.level, &level) || !read_current(request, &current))
        return NULL;
    /* The small board is only for those who ask for the first level. It is not rated, so a player
     * whose rating had brought them there could never leave. */
    if (!new_puzzle_read_board(request, asked.board, level, &board))
        return NULL;
    level = level ? level : rating_puzzle_level(current.rating.rating);
    if (is_open(&current.record) && (asked.after ? asked.after != current.record.id
                                                 : is_as_asked(&current.record, asked, board)))
        return reply_for(request, &current);

    PuzzleRecord fresh;
    bool is_set = may_replace(request, &current.record) &&
                  find_next(request, asked, board, level, &current.record, &fresh);
    fresh.level_wanted = (uint8_t)asked.level;
    return is_set && make_current(request, &current, &fresh) ? reply_for(request, &current) : NULL;
}

static bool refuse_without_puzzle(Request *request) {
    return REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_NEW_PUZZLE, 0),
                       _("No puzzle is open."));
}

json_t *club_puzzle_show(Request *request) {
    CurrentPuzzle current;
    return read_current(request, &current) && (current.record.id || refuse_without_puzzle(request))
               ? reply_for(request, &current)
               : NULL;
}

static bool require_open(Request *request, const CurrentPuzzle *current, Id id) {
    if (!is_open(&current->record))
        return refuse_without_puzzle(request);
    return !id || id == current->record.id ||
           REFUSE_WITH(request->error, ERR_ALREADY_PLAYED, way_out(WAY_ANSWER_PUZZLE, 0),
                       _("Puzzle %lld is not your open one."), (long long)id);
}

/* Begins the transaction that changes the open puzzle. The proof comes first, so that a refusal of
 * the solver's leaves the puzzle as it was. */
static bool begin_change(Request *request, CurrentPuzzle *current) {
    Id id = current->record.id;
    prove(request, current);
    action_begin_write(request);
    return load(request, current) && require_open(request, current, id);
}

json_t *club_puzzle_answer(Request *request, Id id, const char *code) {
    CurrentPuzzle current;
    PuzzleRecord *record = &current.record;
    Code answer;
    if (!read_current(request, &current) || !require_open(request, &current, id) ||
        !argument_secret(request->error, code, record->game.board, record->game.digits, &answer))
        return NULL;
    if (begin_change(request, &current)) {
        record->answer = answer;
        record->state = code_equal(answer, record->game.secret) ? PUZZLE_SOLVED : PUZZLE_FAILED;
        record->ended = request->now;
        if (record->rated)
            store_rate_puzzle(request->store, record);
        store_save_puzzle(request->store, record);
        current.rating = store_puzzle_rating(request->store, request->me.id);
    }
    return action_end(request) ? reply_for(request, &current) : NULL;
}

json_t *club_puzzle_hint(Request *request, Id id) {
    CurrentPuzzle current;
    if (!read_current(request, &current) || !require_open(request, &current, id) ||
        !fair_help_is_on(request))
        return NULL;
    if (begin_change(request, &current) && current.record.hints < current.proof->step_count) {
        current.record.hints++;
        current.record.rated = false;
        store_save_puzzle(request->store, &current.record);
    }
    return action_end(request) ? reply_for(request, &current) : NULL;
}

static json_t *ratings(Request *request, TableRequest asked) {
    Store *store = request->store;
    int64_t limit = asked.limit ? asked.limit : RATING_ROWS;
    if (!argument_limit(request->error, asked.limit) || !lookup_group(request, &asked.group))
        return NULL;
    json_t *reply = ranks_with_league(
        request, field_set(json_object(), "group", json_text(asked.group)), asked.bots);
    if (asked.group)
        return ranks_with_top_rows(
            request, reply, store_puzzle_ratings_of_group(store, asked.bots, asked.group), limit);
    field_set(reply, "rows", store_puzzle_ratings(store, asked.bots, limit));
    return field_set(reply, "me", store_puzzle_rating_row(store, asked.bots, request->me.id));
}

json_t *club_puzzle_ratings(Request *request, TableRequest asked) {
    action_begin_read(request);
    return action_finish(request, ratings(request, asked));
}

/* ---- Worksheets ---- */

enum { USUAL_PUZZLES = 6, USUAL_LEVEL = 2, SEED_WORDS = 1000000, REDRAWS = 3 };

static json_t *entry_for(const PuzzleRecord *record) {
    Position position = position_in(&record->game, record->game.move_count);
    json_t *entry = json_pack("{s:i, s:o, s:s}", "level", record->level, "clues",
                              inference_clues_to_json(&position), "secret",
                              code_text(record->game.secret).text);
    return field_set(entry, "steps",
                     inference_steps_to_json(&position, puzzle_json_prove(record), STEPS_MAX));
}

static bool has_secret(const json_t *sheet, Code secret) {
    FOR_EACH_JSON (entry, sheet)
        if (field_is(entry, "secret", code_text(secret).text))
            return true;
    return false;
}

/* Two puzzles with one answer would look like a slip, so a few are drawn again. To look for a level
 * that the board does not have takes the whole budget, so after two misses in a row the rest are of
 * the level that was found. */
static SolveResult fill(Request *request, Board board, uint8_t level, const char *word,
                        size_t count, json_t *sheet) {
    uint64_t seed = (uint64_t)text_digest(text_compose(word)) << 32;
    bool has_missed = false;
    for (int redraws = REDRAWS; json_array_size(sheet) < count;) {
        PuzzleRecord record;
        SolveResult result = new_puzzle_generate(request, board, level, seed++, &record);
        if (result != SOLVED)
            return result;
        if (has_missed)
            level = record.level;
        has_missed = record.level != level;
        if (!has_secret(sheet, record.game.secret) || redraws-- <= 0)
            json_array_append(sheet, entry_for(&record));
    }
    return SOLVED;
}

json_t *club_worksheet(Request *request, Worksheet asked) {
    uint8_t level = 0;
    Board board;
    int64_t count = asked.count ? asked.count : USUAL_PUZZLES;
    const char *word =
        asked.seed ? asked.seed : arena_printf("%u", request->world.random_below(SEED_WORDS));
    if (!new_puzzle_read_level(request, asked.level ? asked.level : USUAL_LEVEL, &level) ||
        !new_puzzle_read_board(request, asked.board, level, &board) ||
        !argument_text(request->error, word) ||
        !argument_number(request->error, "limit", count, 1, WORKSHEET_PUZZLES_MAX) ||
        !solving_begin(request))
        return NULL;
    json_t *sheet = json_array();
    if (!solving_end(request, fill(request, board, level, word, (size_t)count, sheet), NULL))
        return NULL;
    return json_pack("{s:s, s:s, s:i, s:s, s:o}", "board", board_text(board).text, "digits",
                     digits_text(digits_standard(board.colours)).text, "level", level, "seed", word,
                     "sheet", sheet);
}
