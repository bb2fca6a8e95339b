/* The commands of the coach and the codebreaker. */
#include "mastermind/club/coach.h"

#include <string.h>

#include "mastermind/base/i18n.h"
#include "mastermind/shell/shell.h"

static json_t *run_review(Shell *shell, const Call *call) {
    return club_review(shell->club, call_id(call, 0, &shell->error));
}

static json_t *run_retry(Shell *shell, const Call *call) {
    Id game = call_id(call, 0, &shell->error);
    int64_t move = call_id(call, 1, &shell->error);
    return club_retry(shell->club, game, move ? move : 1);
}

static json_t *run_hint(Shell *shell, const Call *call) {
    return club_hint(shell->club, call->option[OPT_STRATEGY]);
}

static json_t *run_left(Shell *shell, const Call *call) {
    return club_left(shell->club, call_number(call, OPT_LIMIT, 1, LEFT_LIMIT_MAX, &shell->error));
}

static Puzzle puzzle_in(const Call *call, const char *board) {
    return (Puzzle){
        .board = board, .digits = call->option[OPT_DIGITS], .strategy = call->option[OPT_STRATEGY]};
}

static json_t *run_suggest(Shell *shell, const Call *call) {
    Words moves = call->args;
    const char *board = moves.count && !strchr(moves.items[0], '=') ? moves.items[0] : NULL;
    if (board)
        moves = (Words){moves.items + 1, moves.count - 1};
    return club_suggest(shell->club, puzzle_in(call, board), moves.items, moves.count);
}

static json_t *run_reverse(Shell *shell, const Call *call) {
    return club_reverse(shell->club, puzzle_in(call, call_arg(call, 0)));
}

static json_t *run_answer(Shell *shell, const Call *call) {
    json_t *reply = club_answer(shell->club, call_arg(call, 0));
    shell_advise(shell, ERR_CONTRADICTION, _("Answer again, or type undo to go back a move."));
    return reply;
}

static json_t *run_undo(Shell *shell, const Call *call) {
    (void)call;
    return club_undo(shell->club);
}

static json_t *run_strategy(Shell *shell, const Call *call) {
    return club_strategy(
        shell->club,
        (Trial){.board = call_arg(call, 0),
                .strategy = call_arg(call, 1),
                .first = call->option[OPT_FIRST],
                .threads = call_number(call, OPT_THREADS, 1, TRIAL_THREADS_MAX, &shell->error),
                .tree = call->option[OPT_TREE]});
}

const Command COACH_COMMANDS[] = {
    {.name = "review",
     .args = "[ID]",
     .most = 1,
     .flags = ESSENTIAL,
     .summary = N_("The coach goes through your last game, or anyone's"),
     .details = N_("Skill says how near each guess was to the best one. Luck says how kind its "
                   "clue was: 50 is usual. Cost is in guesses thrown away, on average."),
     .example = "review 7",
     .handler = run_review,
     .view = view_review,
     .table = &REVIEW_TABLE},
    {.name = "retry",
     .args = "ID [MOVE]",
     .least = 1,
     .most = 2,
     .flags = STARTS_GAME,
     .summary = N_("Practise from just before a move, with a new secret that fits"),
     .example = "retry 7 3",
     .handler = run_retry,
     .view = view_retry},
    {.name = "hint",
     .options = WITH(STRATEGY),
     .summary = N_("A good guess for your practice game"),
     .example = "hint --strategy knuth",
     .handler = run_hint,
     .view = view_hint},
    {.name = "left",
     .options = WITH(LIMIT),
     .summary = N_("The codes that still fit in your practice game"),
     .handler = run_left,
     .view = view_left},
    {.name = "suggest",
     .args = "[BOARD] [GUESS=CLUE ...]",
     .most = UINT8_MAX,
     .kinds = {WORD_BOARD, WORD_CODE},
     .options = WITH(STRATEGY) | WITH(DIGITS),
     .flags = NO_DATABASE,
     .summary = N_("A good guess for a game that you play elsewhere"),
     .example = "suggest classic 1122=xy00 1344=2,1",
     .handler = run_suggest,
     .view = view_hint},
    {.name = "reverse",
     .args = "[BOARD]",
     .most = 1,
     .kinds = {WORD_BOARD},
     .options = WITH(STRATEGY) | WITH(DIGITS),
     .flags = NO_DATABASE | STARTS_GAME,
     .summary = N_("Think of a code, and the computer breaks it"),
     .example = "reverse bulls",
     .handler = run_reverse,
     .view = view_reverse},
    {.name = "answer",
     .args = "CLUE",
     .least = 1,
     .most = 1,
     .kinds = {WORD_CODE},
     .flags = NO_DATABASE | JOINS_WORDS,
     .summary = N_("Mark the computer's guess. The clue alone is enough"),
     .example = "answer xy00",
     .handler = run_answer,
     .view = view_answer},
    {.name = "undo",
     .flags = NO_DATABASE,
     .summary = N_("Take back your last answer to the computer"),
     .handler = run_undo,
     .view = view_answer},
    {.name = "strategy",
     .args = "BOARD STRATEGY",
     .least = 2,
     .most = 2,
     .kinds = {WORD_BOARD, WORD_STRATEGY},
     .options = WITH(THREADS) | WITH(FIRST) | WITH(TREE),
     .flags = NO_DATABASE | OWNER_ONLY,
     .summary = N_("Play a strategy against every secret of a board"),
     .details = N_("The strategies are simple, knuth, expected, entropy, parts and optimal."),
     .example = "strategy classic knuth --first 1122",
     .handler = run_strategy,
     .view = view_strategy},
    {.name = NULL},
};
