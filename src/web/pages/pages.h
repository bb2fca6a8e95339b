/* The pages. Each runs the commands that it needs, and returns what goes inside the layout. */
#pragma once

#include "web/widgets.h"

/* ---- Challenges and the daily: the player's round beside the live standings ---- */

Html page_daily(Visit *visit);
Html page_challenge(Visit *visit);

/* The list, and a form to make one. */
Html page_challenges(Visit *visit);

/* For the teacher's page too. */
Html page_new_challenge_form(Visit *visit);

/* Nothing unless the viewer can close it. */
Html page_close_challenge_button(const json_t *challenge);

/* ---- Duels ---- */

Html page_duel(Visit *visit);

/* The player's own, a form to make one, and the ratings. */
Html page_duels(Visit *visit);

/* ---- The club's players, and one player's statistics and games ---- */

Html page_players(Visit *visit);
Html page_player(Visit *visit);

/* ---- A board's tables ---- */

Html page_scores(Visit *visit);

/* The first few high scores, as a card for other pages. */
Html page_top_scores(Visit *visit, Board board);

/* ---- /settings: language, theme, board and password ---- */

Html page_settings(Visit *visit);

/* ---- What stands around every page ---- */

Html layout_page(Visit *visit, Html content);

/* The main thing, and beside it on a wide screen, the rest. */
Html layout_columns(Html main, Html side);

/* ---- /puzzles: the player's latest puzzle, the choice of another, and the ratings ---- */

Html page_puzzles(Visit *visit);

/* ---- /tutorial: the first game ---- */

Html page_tutorial(Visit *visit);

/* For a player who has never played, a link to it. Else nothing. */
Html page_tutorial_offer(Visit *visit);

/* ---- /worksheet: puzzles to print, with their answers and proofs on a page of their own ---- */

Html page_worksheet(Visit *visit);

/* ---- /coach: the computer breaks the player's code, and helps with a game on a real board. */

Html page_coach(Visit *visit);

/* ---- Anyone's game: live while it is open, and then a replay with the coach's review ---- */

Html page_game(Visit *visit);

/* Follows a player from one game to the next. */
Html page_watch(Visit *visit);

/* ---- The front page ---- */

/* For a visitor: what the game is, and the way in. */
Html page_welcome(Visit *visit);

/* For a player: a game to start, their open ones, and what waits for them. */
Html page_home(Visit *visit);

/* A card of the player's open games but `except`, or nothing. */
Html page_open_games(Visit *visit, Id except);

/* ---- /play: the board of the game in play, or the choice of a new one ---- */

Html page_play(Visit *visit);

/* ---- /rules: how to play, with pictures ---- */

Html page_rules(Visit *visit);

/* ---- /teacher/settings: the club's own settings ---- */

Html page_club_settings(Visit *visit);

/* ---- What the teacher's pages share ---- */

/* The content, under their tabs. */
Html desk_page(Visit *visit, const char *title, Html content);
/* A call for the group and the other options that the query names. */
Call desk_call(Visit *visit, CommandId command);
/* Where pupils open the club. */
const char *desk_address(Visit *visit);
/* A command's name and argument, as hidden fields. */
Html desk_fields(CommandId command, const char *name, const char *value);

/* A text with a Save button of its own, which leaves what is typed in the others as it is. */
typedef struct {
    const char *key; /* which no other on the page has */
    const char *label;
    const char *value;
    const char *example;
} DeskText;

/* The text is the argument after those in `fields`. */
Html desk_text_form(Html fields, DeskText text);

/* For whoever has the link that `serve` printed. */
Html page_invitation(Visit *visit);

/* Nothing, unless that address is of no use to pupils. */
Html desk_address_warning(Visit *visit);

/* ---- /teacher: setting a challenge, and where each pupil is in it. /projector/ID: its standings,
 * for the room. */

Html page_lesson(Visit *visit);
Html page_projector(Visit *visit);

/* ---- /teacher/marks: the gradebook, and the reports to download ---- */

Html page_marks(Visit *visit);
Html page_marks_as_csv(Visit *visit);
Html page_report_as_csv(Visit *visit);

/* ---- /teacher/class: the pupils, and a class list from its upload through a preview to the
 * passwords.
 */

Html page_class(Visit *visit);

/* ---- /teacher/pupil/NAME: one pupil's account ---- */

Html page_pupil(Visit *visit);
