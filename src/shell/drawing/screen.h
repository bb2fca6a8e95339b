/* Text for people: where it goes, how wide it may be, and in what colours. */
#pragma once

#include <stdio.h>

#include "mastermind/club/session.h"
#include "mastermind/commands/words/options.h"
#include "mastermind/phrases/phrase.h"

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
