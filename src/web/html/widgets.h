/* The small parts that pages are made of. */
#pragma once

#include "mastermind/commands/call.h"

#include "mastermind/base/json.h"
#include "mastermind/phrases/phrase.h"
#include "web/html/html.h"

Html widget_link(const char *url, const char *label, const char *classes);

/* A link among others, of which the one that is `chosen` is marked. */
Html widget_tab(const char *url, const char *label, bool chosen);

Html widget_hidden(const char *name, const char *value);
Html widget_hidden_number(const char *name, int64_t number);

/* The hidden field that says what a form does; and for a form that does one of several, a button.
 */
Html widget_command(CommandId command);
Html widget_command_button(CommandId command, const char *label, const char *classes);

/* A form with one button, for a command whose argument is `id`, or that has none for 0. */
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

/* The time until a moment, which a script counts down. */
Html widget_countdown(const char *label, const char *moment);
Html widget_time_left(const char *moment);
/* Until a challenge opens, and then until it closes. */
Html widget_challenge_clock(const json_t *challenge);

/* The QR code of an address. Nothing for NULL. */
Html widget_qr(const char *address);

/* A sentence about a game on that board, with its clues drawn as marks. */
Html widget_prose(const char *text, Board board);

/* A code as small pegs, and a clue as a cluster of marks. */
Html widget_code(const char *digits);
Html widget_marks(const char *clue);

/* For what cannot be taken back: a button that unfolds a question, and then a form of `fields`. */
Html widget_confirm(const char *label, const char *question, Html fields, const char *yes);

/* Starts a game on that board. */
Html widget_game_button(const char *board, bool practice, const char *label, const char *classes);
