/* The pages. Each runs the commands that it needs, and returns what goes inside the layout. */
#pragma once

#include "web/widgets.h"

/* ---- Challenges and the daily: the player's round beside the live standings ---- */

Html page_daily(WebRequest *request);
Html page_challenge(WebRequest *request);

/* The list, and a form to make one. */
Html page_challenges(WebRequest *request);

/* /code: a code to hide, for a link to send. */
Html page_send_code(WebRequest *request);

/* For the teacher's page too. */
Html page_new_challenge_form(WebRequest *request);

/* How long something lasts, as the option --closes. */
Html page_closing_picker(const char *chosen);

/* For a guest who has no nickname yet. Else nothing. */
Html page_nickname_card(WebRequest *request);

/* Each is nothing unless the viewer can do it. */
Html page_remove_title_button(const json_t *challenge);
Html page_close_challenge_button(const json_t *challenge);

/* ---- Races: /race to host or join one, and the race itself by its number or its code ---- */

Html page_races(WebRequest *request);
Html page_race(WebRequest *request);

/* ---- Duels ---- */

Html page_duel(WebRequest *request);

/* The player's own, a form to make one, and the ratings. */
Html page_duels(WebRequest *request);

/* ---- The club's players, and one player's statistics and games ---- */

Html page_players(WebRequest *request);
Html page_player(WebRequest *request);

/* To ban the player, or to let them back in. */
Html page_ban_button(const char *name, bool is_banned);

/* ---- A board's tables ---- */

Html page_scores(WebRequest *request);

/* The first few high scores, as a card for other pages. */
Html page_top_scores(WebRequest *request, Board board);

/* ---- /settings: language, theme, board, password, and the player's own data ---- */

Html page_settings(WebRequest *request);
Html page_account_download(WebRequest *request);

/* ---- What stands around every page ---- */

Html layout_page(WebRequest *request, Html content);

/* Some regions of a page, for a script to put in their places. */
Html layout_fragment(WebRequest *request, Html regions);

/* The main thing, and beside it on a wide screen, the rest. */
Html layout_columns(Html main, Html side);

/* ---- /puzzles: the player's latest puzzle, the choice of another, and the ratings ---- */

Html page_puzzles(WebRequest *request);

/* ---- /tutorial: the first game ---- */

Html page_tutorial(WebRequest *request);

/* For a player who has never played, a link to it. Else nothing. */
Html page_tutorial_offer(WebRequest *request);

/* ---- /drill: questions that train a habit ---- */

Html page_drill(WebRequest *request);

/* From a player's `stats`: their habit, and if they are the viewer a button to drill it. */
Html page_habit_card(const json_t *stats, bool is_own);

/* ---- /worksheet: puzzles to print, with their answers and proofs on a page of their own ---- */

Html page_worksheet(WebRequest *request);

/* ---- /coach: the computer breaks the player's code, and helps with a game on a real board. */

Html page_coach(WebRequest *request);

/* ---- Anyone's game: live while it is open, and then a replay with the coach's review ---- */

Html page_game(WebRequest *request);

/* Follows a player from one game to the next. */
Html page_watch(WebRequest *request);

/* ---- The front page ---- */

/* For someone with no account, or who has followed a link to a board: that board, ready to play. */
Html page_front(WebRequest *request);

/* What the game is, and a form to log in or sign up. */
Html page_welcome(WebRequest *request);

/* For a player: a game to start, their open ones, and what waits for them. */
Html page_home(WebRequest *request);

/* A card of the player's open games but `except`, or nothing. */
Html page_open_games(WebRequest *request, Id except);

/* ---- /play: the board of the game in play, or the choice of a new one ---- */

Html page_play(WebRequest *request);

/* Only the regions of that page which a guess changes. Nothing if the game is over, when all of it
 * does. */
Html page_after_guess(WebRequest *request, Id game);

/* ---- /rules: how to play, with pictures ---- */

Html page_rules(WebRequest *request);

/* ---- /teacher/settings: the club's own settings ---- */

Html page_club_settings(WebRequest *request);

/* ---- What the teacher's pages share ---- */

/* The content, under their tabs. */
Html teacher_page(WebRequest *request, const char *title, Html content);
/* A call for the group and the other options that the query names. */
Call teacher_call(WebRequest *request, CommandId command);
/* A command's name and argument, as hidden fields. */
Html teacher_fields(CommandId command, const char *name, const char *value);

/* A text with a Save button of its own, which leaves what is typed in the others as it is. */
typedef struct {
    const char *key; /* which no other on the page has */
    const char *label;
    const char *value;
    const char *example;
} TeacherText;

/* The text is the argument after those in `fields`. */
Html teacher_text_form(Html fields, TeacherText text);

/* For whoever has the link that `serve` printed. */
Html page_first_teacher(WebRequest *request);

/* Nothing, unless that address is of no use to pupils. */
Html teacher_address_warning(WebRequest *request);

/* ---- /teacher: setting a challenge, and where each pupil is in it. /projector/ID: its standings,
 * for the room. */

Html page_lesson(WebRequest *request);
Html page_projector(WebRequest *request);

/* ---- /teacher/marks: the gradebook, and the reports to download ---- */

Html page_marks(WebRequest *request);
Html page_marks_download(WebRequest *request);
Html page_report_download(WebRequest *request);

/* ---- /teacher/class: the pupils, and a class list from its upload to the passwords ---- */

Html page_class(WebRequest *request);

/* The card on which a list is sent; and the whole page, once one has been. */
Html page_class_list_form(WebRequest *request);
Html page_class_list_sent(WebRequest *request);

/* Of the rows of a reply that have a password. */
Html page_slips(WebRequest *request, const json_t *reply);

/* ---- /teacher/invite: links with which people make their own accounts at /join/KEY ---- */

Html page_invitations(WebRequest *request);
Html page_join(WebRequest *request);

/* ---- /teacher/pupil/NAME: one pupil's account ---- */

Html page_pupil(WebRequest *request);
