/* The parts that pages are made of. */
#pragma once

#include "web/html.h"
#include "web/request.h"

/* ---- The board: a cover over the secret, and a row for each try ---- */

typedef struct {
    bool playable;        /* the next row takes a guess */
    bool compact;         /* rows that were never played are left out */
    const json_t *review; /* whose verdicts stand beside the moves, or NULL */
} BoardStyle;

Html board_whole(const json_t *game, BoardStyle style);

/* Only some rows, each with a `guess` and a `clue`: to show how marks work. */
Html board_sample(const json_t *moves, Board board, const char *secret);

/* What the two marks mean; and the whole game in one line, for above a board. */ Html
board_legend(Board board);
Html board_rule_line(Board board);

/* ---- Entering a code: by a palette and holes where there is a script, and else in a text field.
 */

/* The same for an object with a `board` and `digits`, as a command's argument. */
Html entry_of_answer(const json_t *problem, const char *typed_before);

/* ---- A reply of `explain` ---- */

/* Nothing for NULL. `with_clues` is for a page that does not show them on a board already. */
Html proof_whole(const json_t *reply, bool with_clues);

/* Only its sentences. Nothing if there are none. */
Html proof_steps(const json_t *steps);

/* ---- A game on the table: its board, and under it the palette, or how it ended ---- */

/* From a reply with a `game`. `next` is what to offer once the game is over. */
Html table_with_game(WebRequest *request, const json_t *reply, Html next);

/* A board with no game yet. The first guess runs `start`, a command line, and is then made in that
 * game. */
Html table_ready(WebRequest *request, Board board, const char *start);

/* "classic · ranked" */
Html table_caption(const json_t *game);

/* What stands beside a game: the legend, and for its player hints and resigning. */
Html table_companion(WebRequest *request, const json_t *game);

/* The share grid of the player's own finished game. */
Html table_share(WebRequest *request, const json_t *game);

/* The fields by which a duel's code is set, from the question for it. */
Html table_code_entry(const json_t *wanted);

/* ---- Where each thing's page is. Strings live in the arena. */

const char *place_of(const char *kind, Id id);
const char *place_of_player(const char *name);
const char *place_of_pupil(const char *name); /* their account, for a teacher */
const char *place_of_watching(const char *name);
const char *place_of_scores(const char *board);
const char *place_of_challenge(const json_t *challenge);

const char *place_of_link(const json_t *challenge); /* which has its `link` */

/* Where the game of a reply is played: with its challenge or its duel, if it has one. */
const char *place_of_play(const json_t *reply);

/* ---- Charts, as SVG. Each says its figures in its label too, for a screen reader. */

/* A bar for each number of guesses. */
Html chart_histogram(const json_t *counts);

/* The `skill_chart` of a player's stats. */
Html chart_skill(const json_t *stats);

/* The last weeks of a `daily_summary`, as a table. */
Html chart_calendar(const json_t *summary);

/* How many codes were left after each move of a review, on a scale of ratios. */
Html chart_codes_left(const json_t *moves);

/* ---- Forms and their fields. request.h says what the fields' names mean. */

/* Whether the request has posted that command. */
bool forms_were_sent(const WebRequest *request, CommandId command);

/* The reply to that command if the request has just run it, else NULL. */
const json_t *forms_result(const WebRequest *request, CommandId command);

/* Why it was refused, once. Nothing if it was not. The second is for whichever was posted. */
Html forms_refusal(WebRequest *request, CommandId command);
Html forms_any_refusal(WebRequest *request);

/* What was sent in a field, to stay there for editing; else `usual`. */
const char *forms_typed(const WebRequest *request, CommandId command, const char *name,
                        const char *usual);

/* The fields, the refusal if there is one, and a button. */
Html forms_whole(WebRequest *request, CommandId command, Html fields, const char *button);

Html forms_labelled(const char *label, Html control);
Html forms_text(const char *label, const char *name, const char *value, Html attributes);
Html forms_password(const char *label, const char *purpose);
Html forms_checkbox(const char *label, const char *name, const char *value, bool checked);
Html forms_option(const char *value, const char *label, bool selected);
Html forms_number(const char *label, const char *name, int least, int most, int chosen);

/* For a text field with this `list`: all the strings but one. */
Html forms_suggestions(const char *list, const json_t *strings, const char *except);

/* One of a row of round choices. */
Html forms_choice(const char *name, const char *value, Html label, bool checked);

typedef struct {
    const char *value;
    const char *label;
} Choice;

/* A row of buttons, each of which gives the command the key and its own value. A NULL value ends
 * the choices. */
Html forms_setting(CommandId command, const char *key, const char *legend, const Choice choices[],
                   const char *chosen);
/* A name and a password, to log in or to sign up. Any page shows it in its own place if its query
 * has `login`, and so is there again afterwards. With `login=new` it is only for signing up. */
Html forms_login(WebRequest *request);

/* The same on a card, for a page that a visitor can only look at. */
Html forms_login_card(WebRequest *request);

/* ---- Tables, from the same columns as the shell's ---- */

/* Each row leads to its game or player, or by its `id` to a page of `kind`, which may be NULL. The
 * viewer's own row is marked, and added if it is below the others. */
Html grid_table(const WebRequest *request, const Table *table, const json_t *reply,
                const char *kind);

/* Nothing unless the reply has as many rows as were asked for. */
Html grid_more(const WebRequest *request, const json_t *reply, int64_t limit);

/* How many rows the query asks for, or `usual`; and a call with that, its group and `bots`. */
int64_t grid_limit(const WebRequest *request, int64_t usual);
Call grid_call(WebRequest *request, CommandId command, const char *arg, int64_t limit);

/* A form that shows the page again for one group. Nothing if the club has none. */
Html grid_group_filter(WebRequest *request);

/* ---- The club's own choices: languages, boards, levels and groups ---- */

/* "auto", and each language under its own name. */
const Choice *picker_languages(const WebRequest *request);

/* The named boards, and the parts of any other. */
Html picker_of_board(Board chosen);

/* A row of levels from 1. With 0 chosen, there is also the choice of none. */
Html picker_of_level(const char *legend, const char *name, int chosen, int most);

/* A puzzle's level and board. */
Html picker_of_puzzle_level(const char *name, int chosen);
Html picker_of_puzzle_board(const char *name, const char *chosen);

/* A text file's encoding, by the languages that it was used for. */
Html picker_of_encoding(const char *chosen);

/* Nothing if the club has no groups. */
Html picker_of_group(WebRequest *request, const char *name, const char *chosen);

/* A text field that suggests the groups that there are. */
Html picker_of_any_group(WebRequest *request, const char *label, const char *name,
                         const char *value);

/* ---- The small parts that pages are made of ---- */

Html widget_link(const char *url, const char *label, const char *classes);

/* A link among others, of which the one that is `chosen` is marked. */
Html widget_tab(const char *url, const char *label, bool chosen);

Html widget_hidden(const char *name, const char *value);
Html widget_hidden_number(const char *name, int64_t number);

/* The hidden field that says what a form does; and for a form that does one of several, a button.
 */
Html widget_command(CommandId command);
Html widget_command_button(CommandId command, const char *label, const char *classes);

/* A tile that stands out, and leads to a page. */
Html widget_offer(const char *url, const char *title, const char *text);

/* A form of these fields and one button. */
Html widget_form_button(CommandId command, Html fields, const char *label, const char *classes);

/* The same for a command whose argument is `id`, or that has none for 0. */
Html widget_button(CommandId command, Id id, const char *label, const char *classes);

/* A way out, as a button or a link. Nothing if a browser's user can do nothing about it. */
Html widget_way_out(WayOut way_out);

/* A sentence and its way out. Nothing if its text is NULL. */
Html widget_phrase(Phrase phrase);

/* Nothing for NULL. */
Html widget_note(const char *text);

/* An array of strings, with dots between them. */
Html widget_facts(const json_t *facts);

/* `id` names it as a region, which a live page replaces when its content has changed. */
Html widget_card(const char *id, const char *heading, Html content);

/* With the club's zone, which a script hides where it is the reader's too. */
Html widget_moment(const char *moment);

/* The time until a moment, which a script counts down. */
Html widget_countdown(const char *label, const char *moment);
Html widget_time_left(const char *moment);
/* Until a challenge opens, and then until it closes. */
Html widget_challenge_clock(const json_t *challenge);

/* A text in a box, and a button that copies it. */
Html widget_copyable(const char *text, const char *label);

/* The QR code of an address. Nothing for NULL. */
Html widget_qr(const char *address);

/* A code as small pegs, and a clue as a cluster of marks. */
Html widget_code(const char *digits);
Html widget_marks(const char *clue);

/* For what cannot be taken back: a button that unfolds a question, and then a form of `fields`. */
Html widget_confirm(const char *label, const char *question, Html fields, const char *yes);

/* Starts a game on that board. With NULL for `digits`, they are as the player's setting says. */
Html widget_game_button(const char *board, bool practice, const char *digits, const char *label,
                        const char *classes);
