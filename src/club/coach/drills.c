/* Drills: a few questions that train one habit, or a mix. Each is a position and three guesses to
 * choose from. Only the session holds how far a drill has come. */
#include <assert.h>
#include <string.h>

#include "club/internal.h"

static_assert((int)DRILL_CHOICES == (int)DRILL_CHOICE_COUNT,
              "the first is for those who cannot include the solver");

/* The rest are made up, so that a drill is never only what the player has seen before. */
enum { OWN_QUESTIONS_MAX = 3 };

static const Habit MIX[DRILL_QUESTIONS] = {HABIT_IGNORING_A_CLUE, HABIT_WEAK_OPENING,
                                           HABIT_TESTING_A_COLOUR_THAT_IS_OUT,
                                           HABIT_CHANGING_TOO_LITTLE, HABIT_MISSING_A_CERTAIN_CODE};

static Habit habit_of_question(const Drill *drill) {
    return drill->habit ? (Habit)drill->habit : MIX[(drill->number - 1) % DRILL_QUESTIONS];
}

/* ---- Setting a question ---- */

/* The costliest move of one of the player's games that shows the habit. */
typedef struct {
    const GameRecord *record;
    uint8_t move; /* from 0 */
} Slip;

/* A question may name the secret, so it takes no game that the coach may not help with. */
static Slip slip_for(Request *request, const Drill *drill, RecentGames games) {
    Slip *slips = arena_alloc(games.count * sizeof *slips);
    size_t count = 0;
    action_begin_read(request);
    for (size_t i = 0; i < games.count; i++) {
        const GameRecord *record = &games.records[i];
        uint8_t move = habits_costliest_move(&games.habits[i], (Habit)drill->habit);
        if (move && !sight_is_under_seal(request, record) && fair_help_may_guide(request, record))
            slips[count++] = (Slip){record, move - 1};
    }
    if (!action_end(request) || drill->number > MIN(count, OWN_QUESTIONS_MAX))
        return (Slip){0};
    return slips[(size_t)(drill->offset + drill->number) % count];
}

static bool set_question(Request *request, Drill *drill, RecentGames games) {
    Slip slip = games.count ? slip_for(request, drill, games) : (Slip){0};
    uint64_t seed = request->world.random_below(UINT32_MAX);
    if (!solving_begin(request))
        return false;
    DrillQuestion question;
    drill->source = 0;
    if (slip.record) {
        const Game *game = &slip.record->game;
        Position position = position_in(game, slip.move);
        Code played = slip.move < game->move_count ? game->moves[slip.move].guess : (Code){0};
        if (drill_question_from(&position, habit_of_question(drill), played, seed, &question))
            drill->source = slip.record->id;
    }
    if (!drill->source)
        question = drill_question_made_up(habit_of_question(drill), seed);
    const Position *position = &question.position;
    drill->game = (Game){
        .board = position->board, .digits = position->digits, .move_count = position->move_count};
    memcpy(drill->game.moves, position->moves, sizeof position->moves);
    memcpy(drill->choices, question.choices, sizeof question.choices);
    drill->right = question.right;
    return solving_end(request, SOLVED, NULL);
}

static RecentGames own_games(Request *request) {
    return request->session->player ? habit_recent_games(request, request->session->player)
                                    : (RecentGames){0};
}

/* ---- Replies ---- */

static json_t *question_to_json(const Drill *drill) {
    Position position = position_in(&drill->game, drill->game.move_count);
    json_t *choices = json_array();
    for (size_t i = 0; i < DRILL_CHOICES; i++)
        json_array_append(choices, json_string(code_text(drill->choices[i]).text));
    Habit habit = habit_of_question(drill);
    return json_pack("{s:i, s:s, s:s, s:s, s:s, s:o, s:o, s:o}", "number", drill->number, "habit",
                     HABIT_NAMES[habit], "asks",
                     drill_asks_what_fits(habit) ? "what_fits" : "what_tells_most", "board",
                     board_text(position.board).text, "digits", digits_text(position.digits).text,
                     "clues", inference_clues_to_json(&position), "choices", choices, "game_id",
                     json_unless_zero(drill->source));
}

/* The question, and what there is to say of each of its choices. */
static json_t *attempt_to_json(const Drill *drill, size_t chosen) {
    Position position = position_in(&drill->game, drill->game.move_count);
    json_t *verdicts = json_array();
    for (size_t i = 0; i < DRILL_CHOICES; i++) {
        json_t *verdict = inference_against_to_json(&position, drill->choices[i]);
        field_set(verdict, "guess", json_string(code_text(drill->choices[i]).text));
        field_set(verdict, "expected_after",
                  json_rounded(drill_codes_left_by(&position, drill->choices[i]), 2));
        field_set(verdict, "is_right", json_boolean(i == drill->right));
        field_set(verdict, "is_chosen", json_boolean(i == chosen));
        json_array_append(verdicts, verdict);
    }
    json_t *attempt = field_set(question_to_json(drill), "verdicts", verdicts);
    field_set(attempt, "candidates", json_integer(census_size(&position)));
    return field_set(attempt, "passed", json_boolean(chosen == drill->right));
}

static json_t *reply_for(const Drill *drill, json_t *attempt) {
    json_t *json = json_pack("{s:s?, s:i, s:i, s:o?}", "habit", HABIT_NAMES[drill->habit],
                             "questions", DRILL_QUESTIONS, "score", drill->score, "question",
                             drill->number ? question_to_json(drill) : NULL);
    return field_set(field_wrap("drill", json), "attempt", attempt);
}

/* ---- Actions ---- */

json_t *club_drill(Request *request, const char *habit_name) {
    Session *session = request->session;
    if (session->drill.number && !habit_name)
        return reply_for(&session->drill, NULL);
    size_t index = 0;
    if (habit_name && !argument_keyword(request->error, habit_name, keywords_for_habits(), &index))
        return NULL;
    RecentGames games = own_games(request);
    Habit habit =
        habit_name ? (Habit)(index + 1) : habits_diagnose_player(games.habits, games.count).habit;
    Drill drill = {.number = 1,
                   .habit = (uint8_t)habit,
                   .offset = (uint8_t)request->world.random_below(UINT8_MAX)};
    if (!set_question(request, &drill, games))
        return NULL;
    session_leave_exercises(session);
    session->drill = drill;
    return reply_for(&drill, NULL);
}

/* A code has at least two digits, so one alone is a choice's number. */
static bool read_choice(Request *request, const Drill *drill, const char *text, size_t *chosen) {
    Code code;
    const char *choices = "";
    bool is_readable = text && code_parse(text, &code) == CODE_OK;
    for (*chosen = 0; *chosen < DRILL_CHOICES; ++*chosen) {
        if (is_readable && (code.length == 1 ? code.digit[0] == *chosen + 1
                                             : code_equal(code, drill->choices[*chosen])))
            return true;
        choices = text_listing(choices, ", ", code_text(drill->choices[*chosen]).text);
    }
    return REFUSE(request->error, ERR_BAD_CODE, _("\"%s\" is not one of: %s."),
                  text_excerpt(text ? text : ""), choices);
}

static bool require_drill(Request *request) {
    return request->session->drill.number ||
           REFUSE_WITH(request->error, ERR_NO_GAME, way_out(WAY_DRILL, 0),
                       _("No drill is under way."));
}

json_t *club_drill_answer(Request *request, const char *choice) {
    Drill drill = request->session->drill;
    size_t chosen = 0;
    if (!require_drill(request) || !action_require_turn(request, drill.number) ||
        !read_choice(request, &drill, choice, &chosen))
        return NULL;
    json_t *attempt = attempt_to_json(&drill, chosen);
    drill.score = (uint8_t)(drill.score + (chosen == drill.right));
    drill.number = drill.number < DRILL_QUESTIONS ? drill.number + 1 : 0;
    if (drill.number &&
        !set_question(request, &drill, drill.habit ? own_games(request) : (RecentGames){0}))
        return NULL;
    request->session->drill = drill;
    return reply_for(&drill, attempt);
}

json_t *club_drill_stop(Request *request) {
    if (!require_drill(request))
        return NULL;
    request->session->drill.number = 0;
    return reply_for(&request->session->drill, NULL);
}
