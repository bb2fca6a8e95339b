/* Puzzles, and the ratings that they give. */
#include <string.h>

#include "store/internal.h"

const char *const PUZZLE_STATE_NAMES[PUZZLE_STATE_COUNT] = {"open", "solved", "failed"};

static bool read_clues(const char *guesses, Game *game) {
    char *rest = arena_copy(guesses);
    for (const char *text = NULL; (text = strsep(&rest, " "));) {
        Code guess;
        if (game->move_count == TRIES_MAX || code_parse(text, &guess) != CODE_OK ||
            ruling_on_code(game->board, game->digits, guess).kind != RULING_OK)
            return false;
        game->moves[game->move_count++] =
            (Move){.guess = guess, .clue = clue_for(game->secret, guess, game->board.positional)};
    }
    return true;
}

bool store_latest_puzzle(Store *store, Id player, PuzzleRecord *record) {
    *record = (PuzzleRecord){0};
    Rows row = query_rows(store, Q_LATEST_PUZZLE, PARAMS(INT("player", player)));
    if (!rows_next(&row))
        return false;

    size_t state = PUZZLE_FAILED;
    text_find(rows_text(&row, "state"), PUZZLE_STATE_NAMES, PUZZLE_STATE_COUNT, &state);
    *record = (PuzzleRecord){.id = rows_int(&row, "id"),
                             .player_id = player,
                             .level = (uint8_t)rows_int(&row, "level"),
                             .level_wanted = (uint8_t)rows_int(&row, "level_wanted"),
                             .game_id = rows_int(&row, "game_id"),
                             .hints = (uint8_t)rows_int(&row, "hints"),
                             .rated = rows_int(&row, "rated"),
                             .state = (PuzzleState)state,
                             .rating_change = rows_real(&row, "rating_change"),
                             .ended = rows_int(&row, "ended")};
    if (!rows_is_null(&row, "answer"))
        code_parse(rows_text(&row, "answer"), &record->answer);
    if (!values_read_setup(&row, &record->game) ||
        !read_clues(rows_text(&row, "guesses"), &record->game))
        query_report_damage(store, _("a board or a secret cannot be read"));
    return !failed(store->error);
}

void store_save_puzzle(Store *store, PuzzleRecord *record) {
    const Game *game = &record->game;
    const char *guesses = "";
    for (size_t i = 0; i < game->move_count; i++)
        guesses = text_listing(guesses, " ", arena_copy(code_text(game->moves[i].guess).text));
    bool over = record->state != PUZZLE_OPEN;
    bool rated = record->rated;
    Id added = query_insert(
        store, record->id ? Q_PUZZLE_SAVE : Q_PUZZLE_ADD,
        PARAMS(INT("id", record->id), INT("player", record->player_id),
               TEXT("board", board_text(game->board).text),
               TEXT("digits", digits_text(game->digits).text),
               TEXT("secret", code_text(game->secret).text), TEXT("guesses", guesses),
               INT("level", record->level), ID("level_wanted", record->level_wanted),
               ID("game", record->game_id), INT("hints", record->hints), INT("rated", rated),
               TEXT("state", PUZZLE_STATE_NAMES[record->state]),
               TEXT("answer",
                    record->answer.length ? arena_copy(code_text(record->answer).text) : NULL),
               REAL_IF(over && rated, "rating_change", record->rating_change),
               INT_IF(over, "ended", record->ended)));
    record->id = record->id ? record->id : added;
}

Ids store_games_for_puzzles(Store *store, Id player, const Board *board, int64_t limit) {
    const char *name = board ? arena_copy(board_text(*board).text) : NULL;
    return query_ids(store, Q_GAMES_FOR_PUZZLES,
                     PARAMS(INT("player", player), TEXT("board", name), INT("limit", limit)));
}

PuzzleRating store_puzzle_rating(Store *store, Id player) {
    Rows row = query_rows(store, Q_PUZZLE_RATING, PARAMS(INT("player", player)));
    if (!rows_next(&row))
        return (PuzzleRating){.rating = RATING_START};
    return (PuzzleRating){.rating = values_rating(&row),
                          .puzzles = rows_int(&row, "puzzles"),
                          .solved = rows_int(&row, "solved")};
}

static PuzzleRating after_puzzle(PuzzleRating before, uint8_t level, bool solved) {
    return (PuzzleRating){.rating = rating_after_puzzle(before.rating, level, solved),
                          .puzzles = before.puzzles + 1,
                          .solved = before.solved + solved};
}

void store_rate_puzzle(Store *store, PuzzleRecord *record) {
    PuzzleRating before = store_puzzle_rating(store, record->player_id);
    PuzzleRating after = after_puzzle(before, record->level, record->state == PUZZLE_SOLVED);
    record->rating_change = after.rating.rating - before.rating.rating;
    query_run(store, Q_PUZZLE_RATING_SAVE,
              PARAMS(INT("player", record->player_id), REAL("rating", after.rating.rating),
                     REAL("deviation", after.rating.deviation),
                     REAL("volatility", after.rating.volatility), INT("puzzles", after.puzzles),
                     INT("solved", after.solved), INT("least", RATING_PUZZLES_MIN)));
}

PuzzleRating store_puzzle_rating_afresh(Store *store, Id player) {
    PuzzleRating rating = {.rating = RATING_START};
    for (Rows row = query_rows(store, Q_RATED_PUZZLES, PARAMS(INT("player", player)));
         rows_next(&row);)
        rating = after_puzzle(rating, (uint8_t)rows_int(&row, "level"), rows_int(&row, "solved"));
    return rating;
}

json_t *store_puzzle_ratings(Store *store, bool bots, int64_t limit) {
    return query_json(store, Q_PUZZLE_RATINGS, PARAMS(INT("bots", bots), INT("limit", limit)));
}

json_t *store_puzzle_ratings_of_group(Store *store, bool bots, const char *group) {
    return query_json(store, Q_PUZZLE_RATINGS_OF_GROUP,
                      PARAMS(INT("bots", bots), TEXT("group_key", values_group_key(group))));
}

json_t *store_puzzle_rating_row(Store *store, bool bots, Id player) {
    return json_array_get(
        query_json(store, Q_PUZZLE_RATING_ROW, PARAMS(INT("bots", bots), INT("player", player))),
        0);
}
