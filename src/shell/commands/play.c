/* The commands that play and replay games. */
#include "mastermind/club/play.h"

#include "mastermind/base/i18n.h"
#include "mastermind/shell/ask.h"
#include "mastermind/shell/guides.h"

static json_t *run_setup(Shell *shell, const Call *call) {
    (void)call;
    if (!shell->guided)
        return REFUSE_NULL(&shell->error, ERR_USAGE,
                           _("The set-up needs a terminal. Use config board BOARD, then play."));
    if (!club_may_start_ranked(shell->club) || !guide_setup(shell))
        return NULL;
    putchar('\n');
    return club_play(shell->club, &(NewGame){0});
}

static json_t *run_play(Shell *shell, const Call *call) {
    NewGame request = {.board = call_arg(call, 0),
                       .digits = call->option[OPT_DIGITS],
                       .secret = call->option[OPT_SECRET],
                       .seed = call->option[OPT_SEED],
                       .practice = call->option[OPT_PRACTICE]};
    bool bare =
        !request.board && !request.digits && !request.secret && !request.seed && !request.practice;
    return bare && shell->at_menu && shell->guided ? run_setup(shell, call)
                                                   : club_play(shell->club, &request);
}

static Id chosen_game(Shell *shell, const Call *call) {
    return call_number(call, OPT_GAME, 1, INT64_MAX, &shell->error);
}

static json_t *run_guess(Shell *shell, const Call *call) {
    return club_guess(shell->club, chosen_game(shell, call), call_arg(call, 0));
}

static json_t *run_board(Shell *shell, const Call *call) {
    return club_board(shell->club, chosen_game(shell, call));
}

static json_t *run_resign(Shell *shell, const Call *call) {
    Id id = chosen_game(shell, call);
    const json_t *game = shell->terminal ? field(club_board(shell->club, id), "game") : NULL;
    const Session *session = club_session(shell->club);
    bool at_this_keyboard =
        field_is(game, "player", session->name) ||
        (session->duel_here && field_int(game, "duel_id") == session->duel_here);
    bool can_resign = field_is(game, "state", "open") && at_this_keyboard;
    const char *question = field_bool(game, "practice")
                               ? _("Resign this game?")
                               : _("Resign this game? It will count as a loss.");
    return !can_resign || confirm(shell, question) ? club_resign(shell->club, id) : NULL;
}

static json_t *run_resume(Shell *shell, const Call *call) {
    return club_resume(shell->club, call_id(call, 0, &shell->error));
}

static json_t *run_replay(Shell *shell, const Call *call) {
    json_t *reply = club_replay(shell->club, call_id(call, 0, &shell->error));
    size_t moves = json_array_size(field(field(reply, "game"), "moves"));
    int64_t move = call_number(call, OPT_MOVE, 0, (int64_t)moves, &shell->error);
    with_field(reply, "move", call->option[OPT_MOVE] ? json_integer(move) : NULL);
    return with_field(reply, "all", json_boolean(call->option[OPT_ALL]));
}

static json_t *run_clue(Shell *shell, const Call *call) {
    return club_clue(shell->club, call_arg(call, 0), call_arg(call, 1));
}

const Command PLAY_COMMANDS[] = {
    {.name = "play",
     .args = "[BOARD]",
     .most = 1,
     .kinds = {WORD_BOARD},
     .options = WITH(PRACTICE) | WITH(SECRET) | WITH(SEED) | WITH(DIGITS),
     .flags = ESSENTIAL | STARTS_GAME,
     .summary = N_("Start a game: play, play easy, play super, play bulls"),
     .details =
         N_("A board is a name or PEGSxCOLOURS/TRIES, then any of +unique (no repeats in the "
            "secret), +positional (clues by position) and +hard (guesses must fit the clues)."),
     .example = "play 5x7/12+unique --practice",
     .handler = run_play,
     .view = view_game},
    {.name = "setup",
     .flags = STARTS_GAME,
     .summary = N_("Choose a board step by step, save it, and play"),
     .handler = run_setup,
     .view = view_game},
    {.name = "guess",
     .args = "CODE",
     .least = 1,
     .most = 1,
     .kinds = {WORD_CODE},
     .options = WITH(GAME),
     .flags = JOINS_WORDS,
     .summary = N_("Guess the secret. The code alone is enough"),
     .example = "guess 1 1 2 2",
     .handler = run_guess,
     .view = view_guess,
     .guide = guide_hot_seat},
    {.name = "board",
     .options = WITH(GAME),
     .summary = N_("Show the current game again"),
     .handler = run_board,
     .view = view_game},
    {.name = "resign",
     .options = WITH(GAME),
     .flags = ESSENTIAL,
     .summary = N_("Give up the game and see the secret"),
     .handler = run_resign,
     .view = view_resign,
     .guide = guide_hot_seat},
    {.name = "resume",
     .args = "[ID]",
     .most = 1,
     .flags = STARTS_GAME,
     .summary = N_("Go back to an open game"),
     .example = "resume 7",
     .handler = run_resume,
     .view = view_resume},
    {.name = "replay",
     .args = "[ID]",
     .most = 1,
     .options = WITH(MOVE) | WITH(ALL),
     .flags = ESSENTIAL,
     .summary = N_("Step through your last game, or anyone's by its number"),
     .example = "replay 7 --move 2",
     .handler = run_replay,
     .view = view_replay,
     .guide = guide_replay},
    {.name = "clue",
     .args = "SECRET GUESS",
     .least = 2,
     .most = 2,
     .kinds = {WORD_CODE, WORD_CODE},
     .flags = NO_DATABASE,
     .summary = N_("Mark a guess, for a game on a real board"),
     .example = "clue 1234 1122",
     .handler = run_clue,
     .view = view_clue},
    {.name = NULL},
};
