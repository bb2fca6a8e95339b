/* Text for people: where it goes, how wide it may be, and in what colours. */
#pragma once

#include <stdio.h>

#include "mastermind/club/club.h"

typedef enum { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER } ColourMode;

typedef struct {
    FILE *out;
    const Session *session; /* whose theme, and whose rows to mark */
    bool terminal;
    bool colour;
    bool plain;   /* no symbols or charts: the text is to be read aloud */
    bool redraws; /* the cursor may be moved */
    size_t width;
    size_t height;
} Screen;

/* Looks at the stream and the environment as they are now. */
Screen screen_for(FILE *out, ColourMode mode, const Session *session);

/* The same screen at a width that suits paragraphs. */
Screen screen_for_prose(const Screen *screen);

/* Running text keeps the terminal's own colours, so it can be read on any background. */
typedef enum { STYLE_STRONG, STYLE_FAINT, STYLE_GOOD, STYLE_WARNING, STYLE_BAD, STYLE_COUNT } Style;

const char *paint(const Screen *screen, Style style, const char *text);

/* Text on the colour of a digit's peg. */
const char *paint_peg(const Screen *screen, int digit, const char *text);

/* Prints a line, broken between words where it is too wide. */
void say(const Screen *screen, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same after a label, with later lines starting under the text. */
void say_labelled(const Screen *screen, const char *label, const char *text);

/* Prints a line as it is. */
void put_line(const Screen *screen, const char *line);

/* Appends an item to a list like "classic · 4 pegs". A line is broken between such items, and
 * inside one only if it must be. */
const char *dotted(const Screen *screen, const char *list, const char *item);

const char *pad_right(const char *text, size_t width);
const char *pad_left(const char *text, size_t width);
