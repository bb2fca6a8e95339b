/* The commands that show tables and statistics. */
#include "commands/topics/topics.h"

/* ---- What several topics share ---- */

TableRequest shared_table_request(const Call *call) {
    return (TableRequest){.board = call_arg(call, 0),
                          .period = call->option[OPT_PERIOD],
                          .group = call->option[OPT_GROUP],
                          .limit = call_limit(call),
                          .bots = call->option[OPT_BOTS]};
}

Question shared_password_question(const Call *call, const char *name) {
    if (call->line_count || !name)
        return (Question){0};
    bool is_coming = call->option[OPT_PASSWORD_STDIN] ||
                     !club_rules(call->caller->club).passwords_optional ||
                     club_account_kind(call->request, name) == ACCOUNT_WITH_PASSWORD;
    return (Question){is_coming ? QUESTION_PASSWORD : QUESTION_NONE,
                      field_wrap("player", json_text(name))};
}

json_t *shared_worded_steps(json_t *reply, const json_t *problem) {
    FOR_EACH_JSON (step, field(reply, "steps"))
        field_set(step, "text", json_string(phrase_proof_step(field(problem, "clues"), step)));
    return reply;
}

static json_t *run_scores(const Call *call) {
    return club_scores(call->request, shared_table_request(call));
}

static json_t *run_ranking(const Call *call) {
    return club_ranking(call->request, shared_table_request(call));
}

static json_t *run_boards(const Call *call) {
    return club_boards(call->request, shared_table_request(call));
}

static json_t *run_players(const Call *call) {
    return club_players(call->request, shared_table_request(call));
}

static json_t *run_stats(const Call *call) {
    return club_stats(call->request, call_arg(call, 0), call->option[OPT_BOARD]);
}

static json_t *run_history(const Call *call) {
    return club_history(call->request, call_arg(call, 0), call_limit(call));
}

const Command TABLES_COMMANDS[] = {
    {.id = COMMAND_SCORES,
     .name = "scores",
     .args = "[BOARD]",
     .most = 1,
     .kinds = {WORD_BOARD},
     .options = {WITH(PERIOD), WITH(LIMIT), WITH(GROUP), WITH(BOTS)},
     .flags = ESSENTIAL,
     .summary = N_("The high scores: each player's best win"),
     .example = "scores super --period week",
     .handler = run_scores,
     .table = &TABLE_SCORES},
    {.id = COMMAND_RANKING,
     .name = "ranking",
     .args = "[BOARD]",
     .most = 1,
     .kinds = {WORD_BOARD},
     .options = {WITH(PERIOD), WITH(LIMIT), WITH(GROUP), WITH(BOTS)},
     .summary = HELP_ON_RANKING,
     .details =
         N_("Skill is 100 for play as good as the coach's, whatever the luck, and 0 for a game "
            "that is not won. With a period, only those who have played in it are listed."),
     .example = "ranking bulls",
     .handler = run_ranking,
     .table = &TABLE_RANKING},
    {.id = COMMAND_STATS,
     .name = "stats",
     .args = "[NAME]",
     .most = 1,
     .kinds = {WORD_PLAYER},
     .options = {WITH(BOARD)},
     .flags = JOINS_WORDS,
     .summary = N_("Wins, streaks, and how your play is coming on"),
     .example = "stats Ann --board classic",
     .handler = run_stats,
     .table = &TABLE_STATS},
    {.id = COMMAND_HISTORY,
     .name = "history",
     .args = "[NAME]",
     .most = 1,
     .kinds = {WORD_PLAYER},
     .options = {WITH(LIMIT)},
     .flags = JOINS_WORDS,
     .summary = N_("A player's games, newest first"),
     .example = "history Ann --limit 5",
     .handler = run_history,
     .table = &TABLE_HISTORY},
    {.id = COMMAND_BOARDS,
     .name = "boards",
     .options = {WITH(BOTS)},
     .summary = N_("The boards, and how many ranked games each has had"),
     .handler = run_boards,
     .table = &TABLE_BOARDS},
    {.id = COMMAND_PLAYERS,
     .name = "players",
     .options = {WITH(LIMIT), WITH(GROUP), WITH(BOTS)},
     .summary = N_("The players, with those who are playing now first"),
     .handler = run_players,
     .table = &TABLE_PLAYERS},
    {.name = NULL},
};
