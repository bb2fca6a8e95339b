/* The commands of the tutorial, of drills and of puzzles. */
#include "commands/topics/topics.h"

static json_t *worded_tutorial(json_t *reply) {
    json_t *tutorial = field(reply, "tutorial");
    json_t *attempt = field(reply, "attempt");
    if (tutorial)
        field_set(tutorial, "text", json_string(phrase_lesson(tutorial)));
    if (attempt)
        field_set(attempt, "text", json_string(phrase_lesson_attempt(attempt)));
    return reply;
}

static json_t *run_tutorial(const Call *call) {
    return worded_tutorial(club_tutorial(call->request, call_arg(call, 0)));
}

static json_t *run_tutorial_stop(const Call *call) {
    return worded_tutorial(club_tutorial_stop(call->request));
}

static json_t *worded_drill(json_t *reply) {
    json_t *question = field(field(reply, "drill"), "question");
    json_t *attempt = field(reply, "attempt");
    if (question)
        field_set(question, "text", json_string(phrase_drill_question(question)));
    FOR_EACH_JSON (verdict, field(attempt, "verdicts"))
        field_set(verdict, "text", json_string(phrase_drill_verdict(attempt, verdict)));
    return reply;
}

static json_t *run_drill(const Call *call) {
    return worded_drill(club_drill(call->request, call_arg(call, 0)));
}

static json_t *run_drill_answer(const Call *call) {
    return worded_drill(club_drill_answer(call->request, call_arg(call, 0)));
}

static json_t *run_drill_stop(const Call *call) {
    return club_drill_stop(call->request);
}

static json_t *worded_puzzle(json_t *reply) {
    return shared_worded_steps(reply, field(reply, "puzzle"));
}

static int64_t chosen_level(const Call *call) {
    return call_number(call, OPT_LEVEL, 1, PUZZLE_LEVEL_MAX);
}

static Id chosen_puzzle(const Call *call) {
    return call_number(call, OPT_PUZZLE, 1, INT64_MAX);
}

static json_t *run_puzzle(const Call *call) {
    NewPuzzle asked = {.board = call_arg(call, 0),
                       .level = chosen_level(call),
                       .mine = call->option[OPT_MINE],
                       .after = call_number(call, OPT_AFTER, 1, INT64_MAX)};
    return worded_puzzle(club_puzzle(call->request, asked));
}

static json_t *run_puzzle_show(const Call *call) {
    return worded_puzzle(club_puzzle_show(call->request));
}

static json_t *run_puzzle_answer(const Call *call) {
    return worded_puzzle(club_puzzle_answer(call->request, chosen_puzzle(call), call_arg(call, 0)));
}

static json_t *run_puzzle_hint(const Call *call) {
    return worded_puzzle(club_puzzle_hint(call->request, chosen_puzzle(call)));
}

static json_t *run_puzzle_ratings(const Call *call) {
    return club_puzzle_ratings(call->request, shared_table_request(call));
}

static json_t *run_puzzle_sheet(const Call *call) {
    json_t *reply = club_worksheet(
        call->request,
        (Worksheet){.board = call_arg(call, 0),
                    .seed = call->option[OPT_SEED],
                    .level = chosen_level(call),
                    .count = call_number(call, OPT_LIMIT, 1, WORKSHEET_PUZZLES_MAX)});
    FOR_EACH_JSON (entry, field(reply, "sheet"))
        shared_worded_steps(entry, entry);
    return reply;
}

const Command LEARNING_COMMANDS[] = {
    {.id = COMMAND_TUTORIAL,
     .name = "tutorial",
     .args = "[CODE]",
     .most = 1,
     .kinds = {WORD_CODE},
     .flags = MAKES_GUEST | NAMES_NOBODY | NO_DATABASE | JOINS_WORDS | STARTS_GAME,
     .summary = N_("Learn to play in two minutes"),
     .details = N_("While it goes on, the code alone is enough."),
     .handler = run_tutorial},
    {.id = COMMAND_TUTORIAL_STOP,
     .name = "tutorial stop",
     .flags = NAMES_NOBODY | NO_DATABASE,
     .summary = N_("Leave the tutorial"),
     .handler = run_tutorial_stop},
    {.id = COMMAND_DRILL,
     .name = "drill",
     .args = "[HABIT]",
     .most = 1,
     .kinds = {WORD_HABIT},
     .flags = MAKES_GUEST | NO_DATABASE | SOLVES | STARTS_GAME,
     .summary = N_("Five quick questions on the habit that costs you most"),
     .details =
         N_("They come from your own games where they can. With no habit known yet, it is a mix."),
     .example = "drill ignored_clue",
     .handler = run_drill},
    {.id = COMMAND_DRILL_ANSWER,
     .name = "drill answer",
     .args = "CODE",
     .least = 1,
     .most = 1,
     .kinds = {WORD_CODE},
     .flags = NO_DATABASE | SOLVES | JOINS_WORDS,
     .summary = N_("Choose a guess. The code alone is enough"),
     .handler = run_drill_answer},
    {.id = COMMAND_DRILL_STOP,
     .name = "drill stop",
     .flags = NO_DATABASE,
     .summary = N_("Leave the drill"),
     .handler = run_drill_stop},
    {.id = COMMAND_PUZZLE,
     .name = "puzzle",
     .args = "[BOARD]",
     .most = 1,
     .kinds = {WORD_BOARD},
     .options = {WITH(LEVEL), WITH(MINE), WITH(AFTER)},
     .flags = MAKES_GUEST | SOLVES | STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Clues that just one code fits"),
     .details = N_("With no level it follows your puzzle rating. It waits until you answer it."),
     .example = "puzzle bulls --level 3",
     .handler = run_puzzle},
    {.id = COMMAND_PUZZLE_ANSWER,
     .name = "puzzle answer",
     .args = "CODE",
     .least = 1,
     .most = 1,
     .kinds = {WORD_CODE},
     .options = {WITH(PUZZLE)},
     .flags = SOLVES | JOINS_WORDS,
     .role = ROLE_PLAYER,
     .summary = N_("Your one try, and then the proof"),
     .handler = run_puzzle_answer},
    {.id = COMMAND_PUZZLE_HINT,
     .name = "puzzle hint",
     .options = {WITH(PUZZLE)},
     .flags = SOLVES,
     .role = ROLE_PLAYER,
     .summary = N_("The next step. The puzzle is then not rated"),
     .handler = run_puzzle_hint},
    {.id = COMMAND_PUZZLE_SHOW,
     .name = "puzzle show",
     .flags = SOLVES,
     .role = ROLE_PLAYER,
     .summary = N_("Your latest puzzle again"),
     .handler = run_puzzle_show},
    {.id = COMMAND_PUZZLE_RATINGS,
     .name = "puzzle ratings",
     .options = {WITH(LIMIT), WITH(GROUP), WITH(BOTS)},
     .summary = N_("Who solves the hardest puzzles"),
     .handler = run_puzzle_ratings,
     .table = &TABLE_PUZZLE_RATINGS},
    {.id = COMMAND_PUZZLE_SHEET,
     .name = "puzzle sheet",
     .args = "[BOARD]",
     .most = 1,
     .kinds = {WORD_BOARD},
     .options = {WITH(LEVEL), WITH(LIMIT), WITH(SEED)},
     .flags = SOLVES | NO_DATABASE,
     .summary = N_("A worksheet to print, and then its answers"),
     .example = "puzzle sheet --level 1 --seed monday",
     .handler = run_puzzle_sheet},
    {.name = NULL},
};
