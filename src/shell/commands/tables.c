/* The commands that show tables and statistics. */
#include "mastermind/club/tables.h"

#include "mastermind/base/i18n.h"
#include "mastermind/shell/shell.h"

static json_t *run_scores(Shell *shell, const Call *call) {
    return club_scores(shell->club, call_table_request(call, &shell->error));
}

static json_t *run_ranking(Shell *shell, const Call *call) {
    return club_ranking(shell->club, call_table_request(call, &shell->error));
}

static json_t *run_boards(Shell *shell, const Call *call) {
    return club_boards(shell->club, call_table_request(call, &shell->error));
}

static json_t *run_players(Shell *shell, const Call *call) {
    return club_players(shell->club, call_table_request(call, &shell->error));
}

static json_t *run_stats(Shell *shell, const Call *call) {
    return club_stats(shell->club, call_arg(call, 0), call->option[OPT_BOARD]);
}

static json_t *run_history(Shell *shell, const Call *call) {
    return club_history(shell->club, call_arg(call, 0),
                        call_table_request(call, &shell->error).limit);
}

const Command TABLE_COMMANDS[] = {
    {.name = "scores",
     .args = "[BOARD]",
     .most = 1,
     .kinds = {WORD_BOARD},
     .options = WITH(PERIOD) | WITH(LIMIT) | WITH(GROUP) | WITH(BOTS),
     .flags = ESSENTIAL,
     .summary = N_("The high scores: each player's best win"),
     .example = "scores super --period week",
     .handler = run_scores,
     .view = view_scores,
     .table = &SCORES_TABLE},
    {.name = "ranking",
     .args = "[BOARD]",
     .most = 1,
     .kinds = {WORD_BOARD},
     .options = WITH(PERIOD) | WITH(LIMIT) | WITH(GROUP) | WITH(BOTS),
     .summary = N_("Players by their mean guesses in their last 20 games"),
     .details = N_("A game that is not won counts as tries + 1. With a period, only those who have "
                   "played in it are listed."),
     .example = "ranking bulls",
     .handler = run_ranking,
     .view = view_ranking,
     .table = &RANKING_TABLE},
    {.name = "stats",
     .args = "[NAME]",
     .most = 1,
     .kinds = {WORD_PLAYER},
     .options = WITH(BOARD),
     .flags = JOINS_WORDS,
     .summary = N_("Wins, streaks and a chart of ranked games"),
     .example = "stats Ann --board classic",
     .handler = run_stats,
     .view = view_stats,
     .table = &STATS_TABLE},
    {.name = "history",
     .args = "[NAME]",
     .most = 1,
     .kinds = {WORD_PLAYER},
     .options = WITH(LIMIT),
     .flags = JOINS_WORDS,
     .summary = N_("A player's games, newest first"),
     .example = "history Ann --limit 5",
     .handler = run_history,
     .view = view_history,
     .table = &HISTORY_TABLE},
    {.name = "boards",
     .options = WITH(BOTS),
     .summary = N_("The boards, and how many ranked games each has had"),
     .handler = run_boards,
     .table = &BOARDS_TABLE},
    {.name = "players",
     .options = WITH(LIMIT) | WITH(GROUP) | WITH(BOTS),
     .summary = N_("The players, and how many ranked games each has finished"),
     .handler = run_players,
     .table = &PLAYERS_TABLE},
    {.name = NULL},
};
