#include "mastermind/club/learning/puzzles.h"

#include "club/arguments.h"
#include "club/coach/fair_help.h"
#include "club/coach/inferences.h"
#include "club/coach/solving.h"
#include "club/frame/action.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/learning/puzzle_json.h"
#include "club/learning/setting.h"
#include "club/lookup.h"
#include "club/tables/ranks.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"

enum { RATING_ROWS = 10 };

/* The player's latest puzzle, whose id is 0 if they have had none. */
typedef struct {
    PuzzleRecord record;
    PuzzleRating rating;
    const Proof *proof; /* NULL until it is needed */
} Desk;

static bool is_open(const PuzzleRecord *record) {
    return record->id && record->state == PUZZLE_OPEN;
}

static bool load(Request *request, Desk *desk) {
    seat_require_login(request);
    store_latest_puzzle(request->store, request->me.id, &desk->record);
    desk->rating = store_puzzle_rating(request->store, request->me.id);
    return !failed(request->error);
}

static bool read_desk(Request *request, Desk *desk) {
    *desk = (Desk){0};
    action_begin_read(request);
    load(request, desk);
    return action_end(request);
}

static bool prove(Request *request, Desk *desk) {
    if (!solving_begin(request))
        return false;
    desk->proof = puzzle_json_prove(&desk->record);
    return solving_end(request, SOLVED, NULL);
}

/* An open puzzle has the steps that its hints have shown. */
static json_t *reply_for(Request *request, Desk *desk) {
    size_t shown = is_open(&desk->record) ? desk->record.hints : STEPS_MAX;
    if (shown && !desk->proof && !prove(request, desk))
        return NULL;
    json_t *reply = field_wrap("puzzle", puzzle_json_of(&desk->record));
    field_set(reply, "steps", shown ? inference_steps_to_json(desk->proof, shown) : NULL);
    return field_set(reply, "rating",
                     desk->rating.puzzles ? json_rounded(desk->rating.rating.rating, 2) : NULL);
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

static bool generate(Request *request, Board board, uint8_t level, PuzzleRecord *record) {
    uint32_t (*random_below)(uint32_t) = request->world.random_below;
    uint64_t seed = random_below(UINT32_MAX);
    seed = seed << 32 | random_below(UINT32_MAX);
    return solving_begin(request) &&
           solving_end(request, setting_generate(request, board, level, seed, record), NULL);
}

/* The desk is read again, since another session may have used it meanwhile. */
static bool put_on_desk(Request *request, Desk *desk, const PuzzleRecord *fresh) {
    action_begin_write(request);
    if (load(request, desk) && may_replace(request, &desk->record) && is_open(&desk->record)) {
        desk->record.state = PUZZLE_FAILED;
        desk->record.ended = request->now;
        store_save_puzzle(request->store, &desk->record);
    }
    desk->record = *fresh;
    desk->record.player_id = request->me.id;
    desk->record.rated = !fresh->game_id && rating_counts_board(fresh->game.board);
    store_save_puzzle(request->store, &desk->record);
    return action_end(request);
}

json_t *club_puzzle(Request *request, NewPuzzle asked) {
    Desk desk;
    uint8_t level = 0;
    Board board;
    if (asked.mine && asked.level)
        return REFUSE_NULL(request->error, ERR_USAGE, _("Give --mine or --level, not both."));
    if (!setting_read_level(request, asked.level, &level) || !read_desk(request, &desk))
        return NULL;
    /* The small board is only for those who ask for the first level. It is not rated, so a player
     * whose rating had brought them there could never leave. */
    if (!setting_read_board(request, asked.board, level, &board))
        return NULL;
    level = level ? level : rating_puzzle_level(desk.rating.rating);
    if (is_open(&desk.record) && is_as_asked(&desk.record, asked, board))
        return reply_for(request, &desk);

    PuzzleRecord fresh;
    bool is_set = may_replace(request, &desk.record) &&
                  (asked.mine ? setting_recall(request, asked.board ? &board : NULL, &fresh)
                              : generate(request, board, level, &fresh));
    fresh.level_wanted = (uint8_t)asked.level;
    return is_set && put_on_desk(request, &desk, &fresh) ? reply_for(request, &desk) : NULL;
}

static bool refuse_without_puzzle(Request *request) {
    return REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_NEW_PUZZLE, 0),
                       _("No puzzle is open."));
}

json_t *club_puzzle_show(Request *request) {
    Desk desk;
    return read_desk(request, &desk) && (desk.record.id || refuse_without_puzzle(request))
               ? reply_for(request, &desk)
               : NULL;
}

static bool require_open(Request *request, const Desk *desk, Id id) {
    if (!is_open(&desk->record))
        return refuse_without_puzzle(request);
    return !id || id == desk->record.id ||
           REFUSE_WITH(request->error, ERR_ALREADY_PLAYED, way_out(WAY_ANSWER_PUZZLE, 0),
                       _("Puzzle %lld is not your open one."), (long long)id);
}

/* Begins the transaction that changes the open puzzle. The proof comes first, so that a refusal of
 * the solver's leaves the puzzle as it was. */
static bool begin_change(Request *request, Desk *desk) {
    Id id = desk->record.id;
    prove(request, desk);
    action_begin_write(request);
    return load(request, desk) && require_open(request, desk, id);
}

json_t *club_puzzle_answer(Request *request, Id id, const char *code) {
    Desk desk;
    PuzzleRecord *record = &desk.record;
    Code answer;
    if (!read_desk(request, &desk) || !require_open(request, &desk, id) ||
        !argument_secret(request->error, code, record->game.board, record->game.digits, &answer))
        return NULL;
    if (begin_change(request, &desk)) {
        record->answer = answer;
        record->state = code_equal(answer, record->game.secret) ? PUZZLE_SOLVED : PUZZLE_FAILED;
        record->ended = request->now;
        if (record->rated)
            store_rate_puzzle(request->store, record);
        store_save_puzzle(request->store, record);
        desk.rating = store_puzzle_rating(request->store, request->me.id);
    }
    return action_end(request) ? reply_for(request, &desk) : NULL;
}

json_t *club_puzzle_hint(Request *request, Id id) {
    Desk desk;
    if (!read_desk(request, &desk) || !require_open(request, &desk, id) ||
        !fair_help_is_on(request))
        return NULL;
    if (begin_change(request, &desk) && desk.record.hints < desk.proof->step_count) {
        desk.record.hints++;
        desk.record.rated = false;
        store_save_puzzle(request->store, &desk.record);
    }
    return action_end(request) ? reply_for(request, &desk) : NULL;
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
