/* The commands for playing with others. */
#include <string.h>

#include "commands/topics/topics.h"

static Id id_in(const Call *call) {
    return call_id(call, 0);
}

static int64_t rounds_in(const Call *call) {
    return call_number(call, OPT_ROUNDS, 1, ROUNDS_MAX);
}

static json_t *run_daily(const Call *call) {
    return club_daily(call->request, call_arg(call, 0));
}

static json_t *run_daily_results(const Call *call) {
    return club_daily_results(call->request, call_arg(call, 0), shared_table_request(call));
}

/* What was taken for a board may be the second word of a title or a name. */
static json_t *minding_quotes(const Call *call, json_t *reply) {
    Board board;
    ErrorCode code = call->error->code;
    if ((code == ERR_BAD_BOARD || code == ERR_NOT_FOUND) && call_arg(call, 1) &&
        board_parse(call_arg(call, 1), &board) == BOARD_UNREADABLE)
        advice_append(call->error, code, _("Words that belong together need double quotes."));
    return reply;
}

static json_t *run_challenge_new(const Call *call) {
    json_t *reply =
        club_challenge_new(call->request, (NewChallenge){.title = call_arg(call, 0),
                                                         .board = call_arg(call, 1),
                                                         .opens = call->option[OPT_OPENS],
                                                         .closes = call->option[OPT_CLOSES],
                                                         .group = call->option[OPT_GROUP],
                                                         .rounds = rounds_in(call),
                                                         .separate = call->option[OPT_SEPARATE],
                                                         .guests = call->option[OPT_GUESTS]});
    return minding_quotes(call, reply);
}

static json_t *run_challenge_list(const Call *call) {
    return club_challenge_list(call->request, call_limit(call));
}

/* The whole link will do for its key. A word that is too long to be a number is meant for one. */
static ChallengeName challenge_in(const Call *call) {
    const char *word = call_arg(call, 0);
    if (strrchr(word, '/'))
        return (ChallengeName){.key = strrchr(word, '/') + 1};
    return strlen(word) > CHALLENGE_KEY_DIGITS / 2 ? (ChallengeName){.key = word}
                                                   : (ChallengeName){.id = id_in(call)};
}

static Question ask_challenge_code(Call *call) {
    if (call->line_count)
        return (Question){0};
    return (Question){QUESTION_CODE_TO_SEND,
                      club_challenge_code_wanted(call->request, call_arg(call, 0))};
}

static json_t *run_challenge_code(const Call *call) {
    return club_challenge_code(call->request, call_arg(call, 0), call_line(call, 0));
}

static json_t *run_challenge_again(const Call *call) {
    return club_challenge_again(call->request, challenge_in(call));
}

static json_t *run_challenge_play(const Call *call) {
    return club_challenge_play(call->request, challenge_in(call));
}

static json_t *run_challenge_results(const Call *call) {
    ChallengeName name = challenge_in(call);
    return club_challenge_results(call->request, name, shared_table_request(call));
}

static json_t *run_challenge_close(const Call *call) {
    return club_challenge_close(call->request, id_in(call));
}

static Question opponent_question(const Call *call, const char *name) {
    return call->option[OPT_HERE] ? shared_password_question(call, name) : (Question){0};
}

static json_t *invite(const Call *call, NewDuel request) {
    request.password = call->option[OPT_HERE] ? call_line(call, 0) : NULL;
    return club_duel_new(call->request, request);
}

static Question ask_duel_new(Call *call) {
    rounds_in(call); /* so that no password is asked for a call that will be refused */
    return failed(call->error) ? (Question){0} : opponent_question(call, call_arg(call, 0));
}

static json_t *run_duel_new(const Call *call) {
    NewDuel request = {
        .opponent = call_arg(call, 0), .board = call_arg(call, 1), .rounds = rounds_in(call)};
    return minding_quotes(call, invite(call, request));
}

/* Either argument may be left out. */
static json_t *run_duel_computer(const Call *call) {
    NewDuel request = {.with_computer = true, .rounds = rounds_in(call)};
    bool has_level =
        call->args.count && text_to_number(call_arg(call, 0), 0, INT64_MAX, &request.level);
    if (has_level ? !request.level : call->args.count == 2)
        return REFUSE_NULL(call->error, ERR_USAGE, _("%s takes a whole number from %d to %d."),
                           _("The level"), 1, RIVAL_LEVEL_MAX);
    request.board = call_arg(call, has_level ? 1 : 0);
    return club_duel_new(call->request, request);
}

static Question ask_duel_here(Call *call) {
    if (call->option[OPT_OFF])
        return (Question){0};
    return shared_password_question(call, club_duel_opponent(call->request, id_in(call)));
}

static json_t *run_duel_here(const Call *call) {
    if (call->option[OPT_OFF])
        return club_duel_stop_sharing(call->request, id_in(call));
    return club_duel_here(call->request, id_in(call), call_line(call, 0));
}

static Question ask_duel_rematch(Call *call) {
    NewDuel request = {0};
    club_duel_rematch(call->request, id_in(call), &request);
    return opponent_question(call, request.opponent);
}

static json_t *run_duel_rematch(const Call *call) {
    NewDuel request;
    return club_duel_rematch(call->request, id_in(call), &request) ? invite(call, request) : NULL;
}

static Question ask_duel_code(Call *call) {
    if (call->line_count)
        return (Question){0};
    return (Question){QUESTION_DUEL_CODE, club_duel_code_wanted(call->request, id_in(call))};
}

static json_t *run_duel_code(const Call *call) {
    return club_duel_code(call->request, id_in(call), call_line(call, 0));
}

static json_t *run_duel_play(const Call *call) {
    return club_duel_play(call->request, id_in(call));
}

static json_t *run_duel_show(const Call *call) {
    return club_duel_show(call->request, id_in(call));
}

static json_t *run_duel_decline(const Call *call) {
    return club_duel_decline(call->request, id_in(call));
}

static json_t *run_duel_list(const Call *call) {
    return club_duel_list(call->request, call_limit(call));
}

static json_t *run_duel_ratings(const Call *call) {
    return club_duel_ratings(call->request, shared_table_request(call));
}

static json_t *run_watch(const Call *call) {
    return club_watch(call->request, call_arg(call, 0), 0);
}

static json_t *run_share(const Call *call) {
    return club_share(call->request, id_in(call));
}

static json_t *run_news(const Call *call) {
    return club_news(call->request);
}

#define STANDINGS_OPTIONS WITH(LIMIT), WITH(GROUP), WITH(BOTS)

static json_t *run_block(const Call *call) {
    return club_block(call->request, call_arg(call, 0), true);
}

static json_t *run_unblock(const Call *call) {
    return club_block(call->request, call_arg(call, 0), false);
}

const Command TOGETHER_COMMANDS[] = {
    {.id = COMMAND_DAILY,
     .name = "daily",
     .args = "[DATE]",
     .most = 1,
     .flags = MAKES_GUEST | ESSENTIAL | STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Today's game: one secret for the whole club"),
     .details = N_("Everyone has one game at it. A past day's is practice."),
     .example = "daily yesterday",
     .handler = run_daily},
    {.id = COMMAND_DAILY_RESULTS,
     .name = "daily results",
     .args = "[DATE]",
     .most = 1,
     .options = {STANDINGS_OPTIONS},
     .summary = N_("The standings of a daily"),
     .handler = run_daily_results,
     .table = &TABLE_STANDINGS},
    {.id = COMMAND_CHALLENGE_NEW,
     .name = "challenge new",
     .args = "TITLE [BOARD]",
     .least = 1,
     .most = 2,
     .kinds = {WORD_OTHER, WORD_BOARD},
     .options = {WITH(ROUNDS), WITH(OPENS), WITH(CLOSES), WITH(SEPARATE), WITH(GUESTS),
                 WITH(GROUP)},
     .role = ROLE_PLAYER,
     .summary = N_("Set some rounds for everyone to play"),
     .details = N_("It closes after 7 days, unless --closes says otherwise."),
     .example = "challenge new \"Friday cup\" super --rounds 3 --closes 2h",
     .handler = run_challenge_new},
    {.id = COMMAND_CHALLENGE_CODE,
     .name = "challenge code",
     .args = "[BOARD]",
     .most = 1,
     .lines = 1,
     .kinds = {WORD_BOARD},
     .flags = MAKES_GUEST,
     .role = ROLE_PLAYER,
     .summary = N_("Hide a code of your own, and get a link for friends to crack it"),
     .asker = ask_challenge_code,
     .handler = run_challenge_code},
    {.id = COMMAND_CHALLENGE_AGAIN,
     .name = "challenge again",
     .args = "ID",
     .least = 1,
     .most = 1,
     .role = ROLE_PLAYER,
     .summary = N_("Play a challenge again, with the same people"),
     .handler = run_challenge_again},
    {.id = COMMAND_CHALLENGE_LIST,
     .name = "challenge list",
     .options = {WITH(LIMIT)},
     .summary = N_("The open challenges, then the latest closed ones"),
     .handler = run_challenge_list,
     .table = &TABLE_CHALLENGES},
    {.id = COMMAND_CHALLENGE_PLAY,
     .name = "challenge play",
     .args = "ID",
     .least = 1,
     .most = 1,
     .flags = MAKES_GUEST | STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Play your next round"),
     .details = N_("A challenge's link, or the key at its end, will do for its number."),
     .handler = run_challenge_play},
    {.id = COMMAND_CHALLENGE_RESULTS,
     .name = "challenge results",
     .args = "ID",
     .least = 1,
     .most = 1,
     .options = {STANDINGS_OPTIONS, WITH(FOLLOW)},
     .summary = N_("The standings: fewest guesses, then least time"),
     .handler = run_challenge_results,
     .table = &TABLE_STANDINGS},
    {.id = COMMAND_CHALLENGE_CLOSE,
     .name = "challenge close",
     .args = "ID",
     .least = 1,
     .most = 1,
     .role = ROLE_PLAYER,
     .summary = N_("Close a challenge that you made"),
     .details = N_("A teacher can close anyone's."),
     .handler = run_challenge_close},
    {.id = COMMAND_DUEL_NEW,
     .name = "duel new",
     .args = "NAME [BOARD]",
     .least = 1,
     .most = 2,
     .kinds = {WORD_PLAYER, WORD_BOARD},
     .options = {WITH(ROUNDS), WITH(HERE), WITH(PASSWORD_STDIN)},
     .flags = STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Invite a player: each sets codes for the other"),
     .details = N_("The lower total of guesses wins. Whoever owes a move for 7 days forfeits."),
     .example = "duel new Bob --rounds 2 --here",
     .asker = ask_duel_new,
     .handler = run_duel_new},
    {.id = COMMAND_DUEL_COMPUTER,
     .name = "duel computer",
     .args = "[LEVEL] [BOARD]",
     .most = 2,
     .kinds = {WORD_BOARD, WORD_BOARD},
     .options = {WITH(ROUNDS)},
     .flags = MAKES_GUEST | STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Duel the computer, from level 1, which forgets, to 5, which is perfect"),
     .details =
         N_("With no level, it is the lowest that you have yet to beat. The duel is not rated."),
     .example = "duel computer 3 --rounds 2",
     .handler = run_duel_computer},
    {.id = COMMAND_DUEL_CODE,
     .name = "duel code",
     .args = "ID",
     .least = 1,
     .most = 1,
     .lines = 1,
     .flags = SOLVES,
     .role = ROLE_PLAYER,
     .summary = N_("Set your next code, hidden. This accepts an invitation"),
     .asker = ask_duel_code,
     .handler = run_duel_code},
    {.id = COMMAND_DUEL_PLAY,
     .name = "duel play",
     .args = "ID",
     .least = 1,
     .most = 1,
     .flags = STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Break the other player's code"),
     .handler = run_duel_play},
    {.id = COMMAND_DUEL_SHOW,
     .name = "duel show",
     .args = "[ID]",
     .most = 1,
     .summary = N_("How your latest duel stands, or any"),
     .handler = run_duel_show},
    {.id = COMMAND_DUEL_DECLINE,
     .name = "duel decline",
     .args = "ID",
     .least = 1,
     .most = 1,
     .role = ROLE_PLAYER,
     .summary = N_("Turn an invitation down, or take yours back"),
     .handler = run_duel_decline},
    {.id = COMMAND_DUEL_REMATCH,
     .name = "duel rematch",
     .args = "ID",
     .least = 1,
     .most = 1,
     .options = {WITH(HERE), WITH(PASSWORD_STDIN)},
     .flags = STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Invite the same player to the same duel again"),
     .asker = ask_duel_rematch,
     .handler = run_duel_rematch},
    {.id = COMMAND_DUEL_HERE,
     .name = "duel here",
     .args = "ID",
     .least = 1,
     .most = 1,
     .options = {WITH(PASSWORD_STDIN), WITH(OFF)},
     .flags = HASHES | STARTS_GAME,
     .role = ROLE_PLAYER,
     .summary = N_("Go on with a duel, taking turns at this keyboard"),
     .asker = ask_duel_here,
     .handler = run_duel_here},
    {.id = COMMAND_DUEL_LIST,
     .name = "duel list",
     .options = {WITH(LIMIT)},
     .role = ROLE_PLAYER,
     .summary = N_("Your duels"),
     .handler = run_duel_list,
     .table = &TABLE_DUELS},
    {.id = COMMAND_DUEL_RATINGS,
     .name = "duel ratings",
     .options = {STANDINGS_OPTIONS},
     .summary = N_("The players' ratings from their duels"),
     .handler = run_duel_ratings,
     .table = &TABLE_RATINGS},
    {.id = COMMAND_WATCH,
     .name = "watch",
     .args = "NAME",
     .least = 1,
     .most = 1,
     .kinds = {WORD_PLAYER},
     .flags = JOINS_WORDS,
     .summary = N_("Follow a player's game as it is played"),
     .example = "watch Ann",
     .handler = run_watch},
    {.id = COMMAND_SHARE,
     .name = "share",
     .args = "[ID]",
     .most = 1,
     .role = ROLE_PLAYER,
     .summary = N_("Your game as a grid to paste in a chat, with no spoiler"),
     .handler = run_share},
    {.id = COMMAND_NEWS,
     .name = "news",
     .role = ROLE_PLAYER,
     .summary = N_("What is waiting for you"),
     .handler = run_news},
    {.id = COMMAND_BLOCK,
     .name = "block",
     .args = "[NAME]",
     .most = 1,
     .kinds = {WORD_PLAYER},
     .flags = JOINS_WORDS,
     .role = ROLE_PLAYER,
     .summary = N_("Refuse a player's invitations, and hide their news and titles"),
     .details = N_("With no name, it lists those whom you have blocked."),
     .handler = run_block},
    {.id = COMMAND_UNBLOCK,
     .name = "unblock",
     .args = "NAME",
     .least = 1,
     .most = 1,
     .kinds = {WORD_PLAYER},
     .flags = JOINS_WORDS,
     .role = ROLE_PLAYER,
     .summary = N_("Take a block back"),
     .handler = run_unblock},
    {.name = NULL},
};
