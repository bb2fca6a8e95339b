/* The tutorial: a few small tasks, each of which waits for a guess that does it. Only the
 * session holds how far it has come. */
#include "club/internal.h"

static const Board BOARD = {.pegs = 3, .colours = 5, .tries = TRIES_DEFAULT};

/* The last lesson's secret is covered, and follows from its guesses by the plainest steps. */
static const struct {
    const char *topic;
    const char *secret;
    const char *guesses[4];
} LESSONS[LESSON_COUNT] = {
    [LESSON_EXACT] = {"exact", "123", {NULL}},
    [LESSON_MISPLACED] = {"misplaced", "123", {NULL}},
    [LESSON_ORDER] = {"order", "123", {NULL}},
    [LESSON_REPEATS] = {"repeats", "252", {NULL}},
    [LESSON_DEDUCTION] = {"deduction", "544", {"123", "411", "255", NULL}},
};

static Game game_of(Lesson lesson) {
    Game game = {.board = BOARD, .digits = digits_standard(BOARD.colours)};
    code_parse(LESSONS[lesson].secret, &game.secret);
    for (const char *const *text = LESSONS[lesson].guesses; *text; text++) {
        Code guess;
        code_parse(*text, &guess);
        game_guess(&game, guess, 0);
    }
    return game;
}

static bool has_a_copy_too_many(Code secret, Code guess) {
    Clue placed = clue_for(secret, guess, true);
    for (size_t peg = 0; peg < guess.length; peg++) {
        bool earned = (placed.exact_at | placed.misplaced_at) >> peg & 1;
        if (!earned && code_digits(secret) >> guess.digit[peg] & 1)
            return true;
    }
    return false;
}

static bool does_the_task(Lesson lesson, Code secret, Code guess) {
    Clue placed = clue_for(secret, guess, true);
    switch (lesson) {
    case LESSON_EXACT: return placed.exact > 0;
    case LESSON_MISPLACED: return placed.misplaced > 0;
    case LESSON_ORDER: return placed.exact_at == 1U << (BOARD.pegs - 1);
    case LESSON_REPEATS: return has_a_copy_too_many(secret, guess);
    default: return code_equal(secret, guess);
    }
}

/* The try at the last task tells no more than its clue, unless it wins. */
static json_t *attempt_to_json(Lesson lesson, Code guess, bool passed) {
    Game game = game_of(lesson);
    bool is_covered = lesson == LESSON_DEDUCTION && !passed;
    Position position = position_in(&game, game.move_count);
    Inference overlooked = proof_against(&position, guess);
    Clue clue = clue_for(game.secret, guess, false);

    json_t *json =
        json_pack("{s:s, s:s, s:s, s:i, s:i, s:b}", "topic", LESSONS[lesson].topic, "guess",
                  code_text(guess).text, "clue", clue_text(clue, BOARD.pegs).text, "exact",
                  clue.exact, "misplaced", clue.misplaced, "passed", passed);
    field_set(json, "secret", is_covered ? NULL : json_text(LESSONS[lesson].secret));
    field_set(json, "positional",
              is_covered
                  ? NULL
                  : json_text(clue_text(clue_for(game.secret, guess, true), BOARD.pegs).text));
    field_set(json, "clues", inference_clues_to_json(&position));
    return field_set(json, "overlooked", inference_to_json(&overlooked));
}

/* `lesson` is LESSON_NONE once it has ended. */
static json_t *reply_for(Lesson lesson, const char *state, json_t *attempt) {
    Game game = game_of(lesson ? lesson : LESSON_EXACT);
    Position position = position_in(&game, game.move_count);
    json_t *json = json_pack("{s:s, s:o?, s:i, s:s?, s:s, s:s}", "state", state, "lesson",
                             json_unless_zero(lesson), "lessons", LESSON_COUNT - 1, "topic",
                             LESSONS[lesson].topic, "board", board_text(BOARD).text, "digits",
                             digits_text(game.digits).text);
    field_set(json, "secret",
              lesson == LESSON_DEDUCTION ? NULL : json_text(LESSONS[lesson].secret));
    field_set(json, "clues", inference_clues_to_json(&position));
    return field_set(field_wrap("tutorial", json), "attempt", attempt);
}

json_t *club_tutorial(Request *request, const char *code) {
    Session *session = request->session;
    Lesson lesson = session->lesson ? session->lesson : LESSON_EXACT;
    Game game = game_of(lesson);
    Code guess;
    if (!action_require_turn(request, lesson) ||
        (code && !argument_code(request->error, code, BOARD, game.digits, &guess)))
        return NULL;

    bool passed = code && does_the_task(lesson, game.secret, guess);
    session_leave_exercises(session);
    session->lesson = passed ? (Lesson)((lesson + 1) % LESSON_COUNT) : lesson;
    return reply_for(session->lesson, session->lesson ? "open" : "finished",
                     code ? attempt_to_json(lesson, guess, passed) : NULL);
}

json_t *club_tutorial_stop(Request *request) {
    request->session->lesson = LESSON_NONE;
    return reply_for(LESSON_NONE, "left", NULL);
}
