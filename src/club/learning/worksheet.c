#include "mastermind/club/learning/worksheet.h"

#include "club/arguments.h"
#include "club/coach/inferences.h"
#include "club/coach/solving.h"
#include "club/frame/state.h"
#include "club/learning/puzzle_json.h"
#include "club/learning/setting.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/solver/position.h"

enum { USUAL_PUZZLES = 6, USUAL_LEVEL = 2, SEED_WORDS = 1000000, REDRAWS = 3 };

static json_t *entry_for(const PuzzleRecord *record) {
    Position position = position_in(&record->game, record->game.move_count);
    json_t *entry = json_pack("{s:i, s:o, s:s}", "level", record->level, "clues",
                              inference_clues_to_json(&position), "secret",
                              code_text(record->game.secret).text);
    return field_set(entry, "steps", inference_steps_to_json(puzzle_json_prove(record), STEPS_MAX));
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
        SolveResult result = setting_generate(request, board, level, seed++, &record);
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
    if (!setting_read_level(request, asked.level ? asked.level : USUAL_LEVEL, &level) ||
        !setting_read_board(request, asked.board, level, &board) ||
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
