/* The commands for playing with others. */
#include "mastermind/base/arena.h"
#include "mastermind/base/i18n.h"
#include "mastermind/club/challenges.h"
#include "mastermind/club/duels.h"
#include "mastermind/club/news.h"
#include "mastermind/shell/ask.h"
#include "mastermind/shell/guides.h"

static Id id_in(Shell *shell, const Call *call) {
    return call_id(call, 0, &shell->error);
}

static int64_t rounds_in(Shell *shell, const Call *call) {
    return call_number(call, OPT_ROUNDS, 1, CLUB_ROUNDS_MAX, &shell->error);
}

static json_t *run_daily(Shell *shell, const Call *call) {
    return club_daily(shell->club, call_arg(call, 0));
}

static json_t *run_daily_results(Shell *shell, const Call *call) {
    return club_daily_results(shell->club, call_arg(call, 0),
                              call_table_request(call, &shell->error));
}

/* What was taken for a board may be the second word of a title or a name. */
static json_t *minding_quotes(Shell *shell, const Call *call, json_t *reply) {
    Board board;
    if (failed(&shell->error) && call_arg(call, 1) &&
        board_parse(call_arg(call, 1), &board) == BOARD_UNREADABLE)
        shell_advise(shell, shell->error.code, _("Words that belong together need double quotes."));
    return reply;
}

static json_t *run_challenge_new(Shell *shell, const Call *call) {
    json_t *reply =
        club_challenge_new(shell->club, (NewChallenge){.title = call_arg(call, 0),
                                                       .board = call_arg(call, 1),
                                                       .closes = call->option[OPT_CLOSES],
                                                       .group = call->option[OPT_GROUP],
                                                       .rounds = rounds_in(shell, call),
                                                       .separate = call->option[OPT_SEPARATE]});
    return minding_quotes(shell, call, reply);
}

static json_t *run_challenge_list(Shell *shell, const Call *call) {
    return club_challenge_list(shell->club, call_table_request(call, &shell->error).limit);
}

static json_t *run_challenge_play(Shell *shell, const Call *call) {
    return club_challenge_play(shell->club, id_in(shell, call));
}

static json_t *run_challenge_results(Shell *shell, const Call *call) {
    Id id = id_in(shell, call);
    return club_challenge_results(shell->club, id, call_table_request(call, &shell->error));
}

static json_t *run_challenge_close(Shell *shell, const Call *call) {
    return club_challenge_close(shell->club, id_in(shell, call));
}

static json_t *invite(Shell *shell, const Call *call, NewDuel request) {
    if (call->option[OPT_HERE] && !(request.password = password_for(shell, call, request.opponent)))
        return NULL;
    return club_duel_new(shell->club, request);
}

static json_t *run_duel_new(Shell *shell, const Call *call) {
    NewDuel request = {.opponent = call_arg(call, 0),
                       .board = call_arg(call, 1),
                       .rounds = rounds_in(shell, call)};
    return minding_quotes(shell, call, invite(shell, call, request));
}

static json_t *run_duel_here(Shell *shell, const Call *call) {
    Id id = id_in(shell, call);
    const char *guest = club_duel_opponent(shell->club, id);
    const char *password = guest ? password_for(shell, call, guest) : NULL;
    return password ? club_duel_here(shell->club, id, password) : NULL;
}

static json_t *run_duel_rematch(Shell *shell, const Call *call) {
    NewDuel request;
    return club_duel_rematch(shell->club, id_in(shell, call), &request)
               ? invite(shell, call, request)
               : NULL;
}

static json_t *run_duel_code(Shell *shell, const Call *call) {
    Id id = id_in(shell, call);
    return shell->terminal ? guide_duel_code(shell, id)
                           : club_duel_code(shell->club, id, call->secret_lines[0]);
}

static json_t *run_duel_play(Shell *shell, const Call *call) {
    return club_duel_play(shell->club, id_in(shell, call));
}

static json_t *run_duel_show(Shell *shell, const Call *call) {
    return club_duel_show(shell->club, id_in(shell, call));
}

static json_t *run_duel_decline(Shell *shell, const Call *call) {
    return club_duel_decline(shell->club, id_in(shell, call));
}

static json_t *run_duel_list(Shell *shell, const Call *call) {
    return club_duel_list(shell->club, call_table_request(call, &shell->error).limit);
}

static json_t *run_duel_ratings(Shell *shell, const Call *call) {
    return club_duel_ratings(shell->club, call_table_request(call, &shell->error));
}

static json_t *run_who(Shell *shell, const Call *call) {
    return club_who(shell->club, call->option[OPT_BOTS]);
}

static json_t *run_watch(Shell *shell, const Call *call) {
    return club_watch(shell->club, call_arg(call, 0), 0);
}

static json_t *run_share(Shell *shell, const Call *call) {
    return club_share(shell->club, id_in(shell, call));
}

static json_t *run_news(Shell *shell, const Call *call) {
    (void)call;
    return club_news(shell->club);
}

#define STANDINGS_OPTIONS (WITH(LIMIT) | WITH(GROUP) | WITH(BOTS))

const Command TOGETHER_COMMANDS[] = {
    {.name = "daily",
     .args = "[DATE]",
     .most = 1,
     .flags = ESSENTIAL | STARTS_GAME,
     .summary = N_("Today's puzzle: one secret for the whole club"),
     .details = N_("Everyone has one game at it. A past day's is practice."),
     .example = "daily yesterday",
     .handler = run_daily,
     .view = view_game},
    {.name = "daily results",
     .args = "[DATE]",
     .most = 1,
     .options = STANDINGS_OPTIONS,
     .summary = N_("The standings of a daily"),
     .handler = run_daily_results,
     .view = view_standings,
     .table = &STANDINGS_TABLE},
    {.name = "challenge new",
     .args = "TITLE [BOARD]",
     .least = 1,
     .most = 2,
     .kinds = {WORD_OTHER, WORD_BOARD},
     .options = WITH(ROUNDS) | WITH(CLOSES) | WITH(SEPARATE) | WITH(GROUP),
     .summary = N_("Set some rounds for everyone to play"),
     .example = "challenge new \"Friday cup\" super --rounds 3 --closes 2h",
     .handler = run_challenge_new,
     .view = view_challenge},
    {.name = "challenge list",
     .options = WITH(LIMIT),
     .summary = N_("The open challenges, then the latest closed ones"),
     .handler = run_challenge_list,
     .table = &CHALLENGES_TABLE},
    {.name = "challenge play",
     .args = "ID",
     .least = 1,
     .most = 1,
     .flags = STARTS_GAME,
     .summary = N_("Play your next round"),
     .handler = run_challenge_play,
     .view = view_game},
    {.name = "challenge results",
     .args = "ID",
     .least = 1,
     .most = 1,
     .options = STANDINGS_OPTIONS,
     .summary = N_("The standings: fewest guesses, then least time"),
     .handler = run_challenge_results,
     .view = view_standings,
     .table = &STANDINGS_TABLE},
    {.name = "challenge close",
     .args = "ID",
     .least = 1,
     .most = 1,
     .summary = N_("Close a challenge that you made and have not played"),
     .handler = run_challenge_close,
     .view = view_challenge},
    {.name = "duel new",
     .args = "NAME [BOARD]",
     .least = 1,
     .most = 2,
     .kinds = {WORD_PLAYER, WORD_BOARD},
     .options = WITH(ROUNDS) | WITH(HERE) | WITH(PASSWORD_STDIN),
     .flags = STARTS_GAME,
     .summary = N_("Invite a player: each sets codes for the other"),
     .details = N_("The lower total of guesses wins. Whoever owes a move for 7 days forfeits."),
     .example = "duel new Bob --rounds 2 --here",
     .handler = run_duel_new,
     .view = view_duel,
     .guide = guide_hot_seat},
    {.name = "duel code",
     .args = "ID",
     .least = 1,
     .most = 1,
     .secret_lines = 1,
     .summary = N_("Set your next code, hidden. This accepts an invitation"),
     .handler = run_duel_code,
     .view = view_duel,
     .guide = guide_hot_seat},
    {.name = "duel play",
     .args = "ID",
     .least = 1,
     .most = 1,
     .flags = STARTS_GAME,
     .summary = N_("Break the other player's code"),
     .handler = run_duel_play,
     .view = view_game},
    {.name = "duel show",
     .args = "ID",
     .least = 1,
     .most = 1,
     .summary = N_("How a duel stands"),
     .handler = run_duel_show,
     .view = view_duel},
    {.name = "duel decline",
     .args = "ID",
     .least = 1,
     .most = 1,
     .summary = N_("Turn an invitation down, or take yours back"),
     .handler = run_duel_decline,
     .view = view_duel},
    {.name = "duel rematch",
     .args = "ID",
     .least = 1,
     .most = 1,
     .options = WITH(HERE) | WITH(PASSWORD_STDIN),
     .flags = STARTS_GAME,
     .summary = N_("Invite the same player to the same duel again"),
     .handler = run_duel_rematch,
     .view = view_duel,
     .guide = guide_hot_seat},
    {.name = "duel here",
     .args = "ID",
     .least = 1,
     .most = 1,
     .options = WITH(PASSWORD_STDIN),
     .flags = STARTS_GAME,
     .summary = N_("Go on with a duel, taking turns at this keyboard"),
     .handler = run_duel_here,
     .view = view_duel,
     .guide = guide_hot_seat},
    {.name = "duel list",
     .options = WITH(LIMIT),
     .summary = N_("Your duels"),
     .handler = run_duel_list,
     .table = &DUELS_TABLE},
    {.name = "duel ratings",
     .options = STANDINGS_OPTIONS,
     .summary = N_("The players' ratings from their duels"),
     .handler = run_duel_ratings,
     .view = view_ratings,
     .table = &RATINGS_TABLE},
    {.name = "who",
     .options = WITH(BOTS),
     .summary = N_("Who is playing now"),
     .handler = run_who,
     .table = &WHO_TABLE},
    {.name = "watch",
     .args = "NAME",
     .least = 1,
     .most = 1,
     .kinds = {WORD_PLAYER},
     .flags = JOINS_WORDS,
     .summary = N_("Follow a player's game as it is played"),
     .example = "watch Ann",
     .handler = run_watch,
     .view = view_replay,
     .guide = guide_watch},
    {.name = "share",
     .args = "[ID]",
     .most = 1,
     .summary = N_("Your game as a grid to paste in a chat, with no spoiler"),
     .handler = run_share,
     .view = view_text},
    {.name = "news",
     .summary = N_("What is waiting for you"),
     .handler = run_news,
     .view = view_news},
    {.name = NULL},
};
