/* Text for people: where it goes, how wide it may be, and in what colours. */
#pragma once

#include <stdio.h>

#include "mastermind/commands.h"

typedef struct {
    FILE *out;
    Viewer viewer;
    Theme theme;
    bool terminal;
    bool colour;
    bool plain;   /* no symbols or charts: the text is to be read aloud */
    bool redraws; /* the cursor may be moved */
    size_t width;
    size_t height;
} Screen;

/* A view prints a reply for people. It has the reply and the screen's viewer, and no way to the
 * club, so the text cannot give away more than the JSON does. */
typedef void View(const Screen *screen, const json_t *reply);

/* Looks at the stream and the environment as they are now. */
Screen screen_for(FILE *out, ColourMode mode, const Session *session);

/* The same screen at a width that suits paragraphs. */
Screen screen_for_prose(const Screen *screen);

/* Running text keeps the terminal's own colours, so it can be read on any background. */
typedef enum { STYLE_STRONG, STYLE_FAINT, STYLE_GOOD, STYLE_WARNING, STYLE_BAD, STYLE_COUNT } Style;

const char *screen_paint(const Screen *screen, Style style, const char *text);

/* Text on the colour of a digit's peg. */
const char *screen_paint_peg(const Screen *screen, int digit, const char *text);

/* Prints a line, broken between words where it is too wide. */
void screen_say(const Screen *screen, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same after a label, with later lines starting under the text. */
void screen_say_labelled(const Screen *screen, const char *label, const char *text);

/* Prints a line as it is. */
void screen_put_line(const Screen *screen, const char *line);

/* Appends an item to a list like "classic · 4 pegs". A line is broken between such items, and
 * inside one only if it must be. */
const char *screen_dotted(const Screen *screen, const char *list, const char *item);

/* For a page that is drawn again and again: clearing it, and the first of its rows that there is
 * room for. */
void screen_clear_page(const Screen *screen);
size_t screen_first_row_shown(const Screen *screen, size_t rows, size_t other_lines);

/* Clears what has scrolled off the screen too. */
void screen_wipe(const Screen *screen);

/* ---- Drawing a game: its heading, its rows and its outcome ---- */

void draw_game_heading(const Screen *screen, const json_t *game);

/* Moves `from` up to `to`, counted from 0; `timed` adds how long each took. */
void draw_moves(const Screen *screen, const json_t *game, size_t from, size_t to, bool timed);

/* How the game ended, and its secret. Nothing while it is open. */
void draw_outcome(const Screen *screen, const json_t *game);

/* "Next: replay · scores", from commands separated by '|'. */
void draw_next(const Screen *screen, const char *commands);

/* ---- Pegs, marks and bars ---- */

/* A code or a set of digits, as pegs. Roomy ones take three columns each, if they have colour. */
const char *draw_pegs(const Screen *screen, const char *digits, bool roomy);

const char *draw_marks(const Screen *screen, const char *marks, bool spaced);

/* A bar of up to `width` columns; a value above 0 always shows. */
const char *draw_bar(double value, double most, size_t width);

/* One character whose height shows where the value is from 0 to 1. */
const char *draw_spark(double share);

/* Bars for an array of counts, the first being for one guess. */
void draw_histogram(const Screen *screen, const json_t *counts);

/* ---- Tables as text, fitted to the screen ---- */

/* Marks the player's own row, and adds the reply's `me` if it is below the others. */
void table_print(const Screen *screen, const Table *table, const json_t *reply);
