/* The commands that play and replay games. */
#include "commands/topics/topics.h"

/* A front end that can lead someone through the set-up does so itself, and then calls `play`. */
static json_t *run_setup(const Call *call) {
    return REFUSE_NULL(call->error, ERR_USAGE,
                       _("The set-up needs a terminal. Use config board BOARD, then play."));
}

static json_t *run_play(const Call *call) {
    return club_play(call->request, &(NewGame){.board = call_arg(call, 0),
                                               .digits = call->option[OPT_DIGITS],
                                               .secret = call->option[OPT_SECRET],
                                               .seed = call->option[OPT_SEED],
                                               .practice = call->option[OPT_PRACTICE]});
}

static Id chosen_game(const Call *call) {
    return call_number(call, OPT_GAME, 1, INT64_MAX);
}

static json_t *run_guess(const Call *call) {
    return club_guess(call->request, chosen_game(call), call_arg(call, 0));
}

static json_t *run_note(const Call *call) {
    return club_note(call->request, chosen_game(call), call_arg(call, 0), call->option[OPT_HOLD]);
}

static json_t *run_board(const Call *call) {
    return club_board(call->request, chosen_game(call));
}

/* Nobody is asked about a game that they cannot resign. */
static Question ask_resign(Call *call) {
    const char *player = club_resign_needs_password_of(call->request, chosen_game(call));
    if (player && !call->line_count)
        return (Question){QUESTION_PASSWORD, field_wrap("player", json_text(player))};
    const json_t *game = field(club_board(call->request, chosen_game(call)), "game");
    bool can_resign = field_bool(game, "can_move");
    return (Question){can_resign ? QUESTION_RESIGN : QUESTION_NONE, game};
}

static json_t *run_resign(const Call *call) {
    return club_resign(call->request, chosen_game(call), call_line(call, 0));
}

static json_t *run_resume(const Call *call) {
    return club_resume(call->request, call_id(call, 0));
}

static json_t *run_replay(const Call *call) {
    json_t *reply = club_replay(call->request, call_id(call, 0));
    size_t moves = json_array_size(field(field(reply, "game"), "moves"));
    int64_t move = call_number(call, OPT_MOVE, 0, (int64_t)moves);
    field_set(reply, "move", call->option[OPT_MOVE] ? json_integer(move) : NULL);
    return field_set(reply, "all", json_boolean(call->option[OPT_ALL]));
}

static json_t *run_clue(const Call *call) {
    return club_clue(call->request, call_arg(call, 0), call_arg(call, 1));
}

const Command PLAY_COMMANDS[] = {
    {.id = COMMAND_PLAY,
     .name = "play",
     .args = "[BOARD]",
     .most = 1,
     .kinds = {WORD_BOARD},
     .options = {WITH(PRACTICE), WITH(SECRET), WITH(SEED), WITH(DIGITS)},
     .flags = MAKES_GUEST | ESSENTIAL | STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Start a game: play, play easy, play bulls, play --practice"),
     .details =
         N_("A board is a name or PEGSxCOLOURS/TRIES, then any of +unique (no repeats in the "
            "secret), +positional (clues by position) and +hard (guesses must fit the clues)."),
     .example = "play 5x7/12+unique --practice",
     .handler = run_play},
    {.id = COMMAND_SETUP,
     .name = "setup",
     .flags = STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Choose a board step by step, save it, and play"),
     .handler = run_setup},
    {.id = COMMAND_GUESS,
     .name = "guess",
     .args = "CODE",
     .least = 1,
     .most = 1,
     .kinds = {WORD_CODE},
     .options = {WITH(GAME)},
     .flags = JOINS_WORDS,
     .role = ROLE_PLAYER,
     .summary = N_("Guess the secret. The code alone is enough"),
     .example = "guess 1 1 2 2",
     .handler = run_guess},
    {.id = COMMAND_BOARD,
     .name = "board",
     .options = {WITH(GAME)},
     .summary = N_("Show the current game again"),
     .handler = run_board},
    {.id = COMMAND_NOTE,
     .name = "note",
     .args = "[DIGITS]",
     .most = 1,
     .options = {WITH(HOLD), WITH(GAME)},
     .flags = JOINS_WORDS,
     .role = ROLE_PLAYER,
     .summary = N_("Cross digits out, as a note to yourself"),
     .details = N_("It replaces the digits that were crossed out. To clear them, give none."),
     .example = "note 56 --hold 1_3_",
     .handler = run_note},
    {.id = COMMAND_RESIGN,
     .name = "resign",
     .options = {WITH(GAME), WITH(PASSWORD_STDIN)},
     .flags = ESSENTIAL | CONFIRMS,
     .role = ROLE_PLAYER,
     .summary = N_("Give up the game and see the secret"),
     .asker = ask_resign,
     .handler = run_resign},
    {.id = COMMAND_RESUME,
     .name = "resume",
     .args = "[ID]",
     .most = 1,
     .flags = STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Go back to an open game"),
     .example = "resume 7",
     .handler = run_resume},
    {.id = COMMAND_REPLAY,
     .name = "replay",
     .args = "[ID]",
     .most = 1,
     .options = {WITH(MOVE), WITH(ALL)},
     .flags = ESSENTIAL,
     .summary = N_("Step through your last game, or anyone's by its number"),
     .example = "replay 7 --move 2",
     .handler = run_replay},
    {.id = COMMAND_CLUE,
     .name = "clue",
     .args = "SECRET GUESS",
     .least = 2,
     .most = 2,
     .kinds = {WORD_CODE, WORD_CODE},
     .flags = NAMES_NOBODY | NO_DATABASE,
     .summary = N_("Mark a guess, for a game on a real board"),
     .example = "clue 1234 1122",
     .handler = run_clue},
    {.name = NULL},
};
