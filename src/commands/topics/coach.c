/* The commands of the coach and the codebreaker. */
#include <string.h>

#include "commands/topics/topics.h"

static json_t *run_review(const Call *call) {
    json_t *reply = club_review(call->request, call_id(call, 0));
    json_t *advice = field(field(reply, "review"), "advice");
    if (advice)
        field_set(advice, "text", json_string(phrase_advice(field(reply, "review"))));
    return field_set(reply, "with_details", json_boolean(call->option[OPT_DETAILS]));
}

static json_t *run_retry(const Call *call) {
    Id game = call_id(call, 0);
    int64_t move = call_id(call, 1);
    return club_retry(call->request, game, move ? move : 1);
}

static json_t *run_hint(const Call *call) {
    return club_hint(call->request, call->option[OPT_STRATEGY]);
}

static json_t *run_left(const Call *call) {
    return club_left(call->request, call_number(call, OPT_LIMIT, 1, LEFT_LIMIT_MAX));
}

static OutsideGame outside_game_in(const Call *call, const char *board) {
    return (OutsideGame){
        .board = board, .digits = call->option[OPT_DIGITS], .strategy = call->option[OPT_STRATEGY]};
}

/* Takes the board, if there is one, off the front of the moves. */
static const char *take_board(Words *moves) {
    if (!moves->count || strchr(moves->items[0], '='))
        return NULL;
    moves->count--;
    return *moves->items++;
}

static json_t *run_suggest(const Call *call) {
    Words moves = call->args;
    OutsideGame outside = outside_game_in(call, take_board(&moves));
    return club_suggest(call->request, outside, moves.items, moves.count);
}

static json_t *run_explain(const Call *call) {
    Words moves = call->args;
    OutsideGame outside = outside_game_in(call, take_board(&moves));
    Id game = call_number(call, OPT_GAME, 1, INT64_MAX);
    int64_t move = call_number(call, OPT_MOVE, 1, TRIES_MAX);
    bool is_outside = call->args.count || outside.digits;
    if (is_outside && (game || move))
        return REFUSE_NULL(call->error, ERR_USAGE, _("Give clues or a game, not both."));
    json_t *reply = is_outside ? club_explain(call->request, outside, moves.items, moves.count)
                               : club_explain_game(call->request, game, move);
    return shared_worded_steps(reply, reply);
}

static json_t *run_reverse(const Call *call) {
    return club_reverse(call->request, outside_game_in(call, call_arg(call, 0)));
}

static json_t *run_reverse_stop(const Call *call) {
    return club_reverse_stop(call->request);
}

static json_t *run_answer(const Call *call) {
    return club_answer(call->request, call_arg(call, 0));
}

static json_t *run_undo(const Call *call) {
    return club_undo(call->request);
}

static json_t *run_strategy(const Call *call) {
    return club_strategy(call->request,
                         (Trial){.board = call_arg(call, 0),
                                 .strategy = call_arg(call, 1),
                                 .first = call->option[OPT_FIRST],
                                 .threads = call_number(call, OPT_THREADS, 1, TRIAL_THREADS_MAX),
                                 .tree = call->option[OPT_TREE]});
}

const Command COACH_COMMANDS[] = {
    {.id = COMMAND_REVIEW,
     .name = "review",
     .args = "[ID]",
     .most = 1,
     .options = {WITH(ALL), WITH(DETAILS)},
     .flags = SOLVES | ESSENTIAL,
     .summary = N_("The coach goes through your last game, or anyone's"),
     .details = N_(
         "Luck says how kind a clue was: 50 is usual. Cost is in guesses thrown away, on average."),
     .example = "review 7",
     .handler = run_review,
     .table = &TABLE_REVIEW},
    {.id = COMMAND_RETRY,
     .name = "retry",
     .args = "[ID [MOVE]]",
     .most = 2,
     .flags = MAKES_GUEST | SOLVES | STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Practise from just before a move, with a new secret that fits"),
     .example = "retry 7 3",
     .handler = run_retry},
    {.id = COMMAND_HINT,
     .name = "hint",
     .options = {WITH(STRATEGY)},
     .role = ROLE_PLAYER,
     .flags = SOLVES,
     .summary = N_("A good guess for your practice game"),
     .example = "hint --strategy knuth",
     .handler = run_hint},
    {.id = COMMAND_LEFT,
     .name = "left",
     .options = {WITH(LIMIT)},
     .role = ROLE_PLAYER,
     .flags = SOLVES,
     .summary = N_("The codes that still fit in your practice game"),
     .handler = run_left},
    {.id = COMMAND_SUGGEST,
     .name = "suggest",
     .args = "[BOARD] [GUESS=CLUE ...]",
     .most = UINT8_MAX,
     .kinds = {WORD_BOARD, WORD_CODE},
     .options = {WITH(STRATEGY), WITH(DIGITS)},
     .flags = SOLVES | NO_DATABASE,
     .summary = N_("A good guess for a game that you play elsewhere"),
     .example = "suggest classic 1122=xy00 1344=2,1",
     .handler = run_suggest},
    {.id = COMMAND_EXPLAIN,
     .name = "explain",
     .args = "[BOARD] [GUESS=CLUE ...]",
     .most = UINT8_MAX,
     .kinds = {WORD_BOARD, WORD_CODE},
     .options = {WITH(GAME), WITH(MOVE), WITH(DIGITS)},
     .flags = SOLVES | NO_DATABASE,
     .summary = N_("What the clues show, step by step"),
     .details =
         N_("With no clues it takes your practice game, or your last game once that is over."),
     .example = "explain 3x10 682=1,0 614=0,1 206=0,2 738=0,0 780=0,1",
     .handler = run_explain},
    {.id = COMMAND_REVERSE,
     .name = "reverse",
     .args = "[BOARD]",
     .most = 1,
     .kinds = {WORD_BOARD},
     .options = {WITH(STRATEGY), WITH(DIGITS)},
     .flags = MAKES_GUEST | SOLVES | NO_DATABASE | STARTS_GAME,
     .summary = N_("Think of a code, and the computer breaks it"),
     .example = "reverse bulls",
     .handler = run_reverse},
    {.id = COMMAND_REVERSE_STOP,
     .name = "reverse stop",
     .flags = NO_DATABASE,
     .summary = N_("Stop the computer's guessing"),
     .handler = run_reverse_stop},
    {.id = COMMAND_ANSWER,
     .name = "answer",
     .args = "CLUE",
     .least = 1,
     .most = 1,
     .kinds = {WORD_CODE},
     .flags = SOLVES | NO_DATABASE | JOINS_WORDS,
     .summary = N_("Mark the computer's guess. The clue alone is enough"),
     .example = "answer xy00",
     .handler = run_answer},
    {.id = COMMAND_UNDO,
     .name = "undo",
     .flags = SOLVES | NO_DATABASE,
     .summary = N_("Take back your last answer to the computer"),
     .handler = run_undo},
    {.id = COMMAND_STRATEGY,
     .name = "strategy",
     .args = "BOARD STRATEGY",
     .least = 2,
     .most = 2,
     .kinds = {WORD_BOARD, WORD_STRATEGY},
     .options = {WITH(THREADS), WITH(FIRST), WITH(TREE)},
     .flags = NO_DATABASE,
     .role = ROLE_OWNER,
     .summary = N_("Play a strategy against every secret of a board"),
     .details = N_("The strategies are simple, knuth, expected, entropy, parts and optimal."),
     .example = "strategy classic knuth --first 1122",
     .handler = run_strategy},
    {.name = NULL},
};
