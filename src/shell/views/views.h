/* The views. Each prints a reply for people. */
#pragma once

#include "shell/screen.h"

/* ---- The views of a player's own account ---- */

View view_register, view_guest, view_login, view_logout, view_whoami, view_passwd, view_block,
    view_account_export, view_account_deleted, view_config;

void view_setting_list(const Screen *screen, json_t *settings, const char *if_null);

/* ---- The replies to the owner's commands ---- */

View view_teacher, view_written, view_restored, view_import, view_check;

/* ---- The views of challenges and the daily ---- */

View view_challenge, view_standings;

void view_challenge_next(const Screen *screen, const json_t *challenge);
void view_challenge_heading(const Screen *screen, const json_t *challenge);

/* Nothing for NULL. */
void view_daily_summary(const Screen *screen, const json_t *summary);

/* ---- The views of duels ---- */

View view_ratings, view_duel, view_duel_code;

/* `goes_on` if the player has just ended a round, after which a terminal asks for the next by
 * itself. */
void view_duel_standing(const Screen *screen, const json_t *duel, bool goes_on);

/* Some moves of the computer's game, and after the last, how it ended. */
void view_rival_game(const Screen *screen, const json_t *game, size_t from, size_t to);

/* ---- Help, the rules and the menu. Their replies are in English, and are translated here. */

View view_help, view_rules, view_menu;

/* For a reply that is one text, to be copied. */
View view_text;

/* ---- What is waiting for the player, in a few lines ---- */

View view_news;

void view_duel_alerts(const Screen *screen, const json_t *duels);

/* False if there is none. */
bool view_news_items(const Screen *screen, const json_t *news);

/* ---- The views of the commands that play and replay ---- */

View view_game, view_resume, view_retry, view_guess, view_resign, view_replay, view_clue;

/* Names each of the reply's open games, if there are several. */
bool view_open_games(const Screen *screen, const json_t *reply);

void view_replay_heading(const Screen *screen, const json_t *game);

/* ---- The coach's review: each move with its reasons, a chart, and a summary ---- */

View view_review;

/* The moment that mattered most and a line for each move, or for those around it, on one screen. */
View view_review_in_brief;

/* What that leaves out: the reasons for each move. */
View view_review_moves;

/* What the coach says of one move, counted from 0. */
void view_coach_line(const Screen *screen, const json_t *review, size_t index);

/* ---- The views of hints, the codebreaker and strategies ---- */

View view_hint, view_left, view_answer, view_reverse, view_reverse_stop, view_strategy;

/* ---- A player's statistics, with their charts ---- */

View view_stats;

/* ---- The tables of solo play ---- */

View view_race;
void view_race_beside_game(const Screen *screen, const json_t *race);

View view_scores, view_ranking, view_history, view_players;

/* ---- The view of `explain` ---- */

void view_proof(const Screen *screen, const json_t *reply);

/* ---- The views of puzzles ---- */

View view_puzzle, view_puzzle_answer, view_puzzle_ratings, view_worksheet;

/* ---- The views of the tutorial and of drills ---- */

View view_tutorial, view_drill;

/* ---- Class lists and passwords ---- */

View view_roster, view_reset, view_invitation, view_invitations;
/* For a class list that was refused, with details. */
void view_roster_problems(const Screen *screen, const Error *refusal);
/* Whom a reset or a deletion would touch. */
View view_dry_run;

/* ---- The replies to teachers' commands, but for those with passwords ---- */

View view_report, view_habits, view_live, view_gradebook, view_rename, view_login_name, view_group,
    view_ban, view_moderator, view_bot, view_delete, view_challenge_changed, view_challenge_deleted,
    view_settings;
/* A challenge's standings for a whole room to see. */
View view_projected;
