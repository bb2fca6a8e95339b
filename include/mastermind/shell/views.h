/* Views: each prints a reply for people. A view reads the reply and nothing else, so the text
 * cannot show more than the JSON does. */
#pragma once

#include "mastermind/shell/screen.h"
#include "mastermind/shell/table.h"

typedef void View(const Screen *screen, const json_t *reply);

/* board.c: the parts that views of a game are made of */
Board board_in(const json_t *object); /* of a game, or of a reply that names one */
void print_game_heading(const Screen *screen, const json_t *game);
/* Moves `from` up to `to`, counted from 0; `timed` adds how long each took. */
void print_moves(const Screen *screen, const json_t *game, size_t from, size_t to, bool timed);
/* How the game ended, and its secret. Nothing while it is open. */
void print_outcome(const Screen *screen, const json_t *game);
/* "Next: replay · scores", from commands separated by '|'. */
void print_next(const Screen *screen, const char *commands);

/* For a page that is drawn again and again: the first of its rows that there is room for. */
void clear_page(const Screen *screen);
void wipe_screen(const Screen *screen); /* and what has scrolled off it */
size_t first_row_shown(const Screen *screen, size_t rows, size_t other_lines);

/* play.c */
View view_game, view_resume, view_retry, view_guess, view_resign, view_replay, view_clue;
/* Names each of the reply's open games, if there are several. */
bool print_open_games(const Screen *screen, const json_t *reply);
void print_replay_heading(const Screen *screen, const json_t *game);

/* accounts.c */
View view_register, view_login, view_logout, view_whoami, view_passwd, view_config;
void print_settings(const Screen *screen, json_t *settings, const char *if_null);

/* tables.c */
View view_scores, view_ranking, view_history;
extern const Table SCORES_TABLE, RANKING_TABLE, HISTORY_TABLE, BOARDS_TABLE, PLAYERS_TABLE,
    STATS_TABLE;

/* stats.c */
View view_stats;
/* Bars for an array of counts, the first being for one guess. */
void print_histogram(const Screen *screen, const json_t *counts);

/* solver.c */
View view_hint, view_left, view_reverse, view_answer, view_strategy;

/* review.c */
View view_review;
extern const Table REVIEW_TABLE;
/* What the coach says of one move, counted from 0. */
void print_coach_line(const Screen *screen, const json_t *review, size_t index);

/* challenges.c */
View view_challenge, view_standings, view_text;
extern const Table STANDINGS_TABLE, CHALLENGES_TABLE, WHO_TABLE;
void print_challenge_next(const Screen *screen, const json_t *challenge);
/* "3 rounds", of a challenge or a duel. */
const char *format_rounds(const json_t *contest);

/* duels.c */
View view_duel, view_ratings;
extern const Table DUELS_TABLE, RATINGS_TABLE;
/* How it ended, or what the player should do next. */
const char *duel_sentence(const Screen *screen, const json_t *duel);
void print_duel_standing(const Screen *screen, const json_t *duel);

/* news.c */
View view_news;
/* False if there is none. */
bool print_news(const Screen *screen, const json_t *news);
void print_duel_alerts(const Screen *screen, const json_t *duels);

/* admin.c */
View view_roster, view_report, view_reset, view_rename, view_ban, view_bot, view_delete,
    view_settings, view_written, view_import, view_check;
extern const Table ROSTER_TABLE, REPORT_TABLE;

/* help.c */
View view_help, view_rules, view_menu;
