#include "shell/drawing/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/text.h"
#include "mastermind/commands/advice.h"

enum { PROSE_WIDTH = 80, NARROWEST = 20, USUAL_HEIGHT = 24, UNBOUNDED = 10000 };
enum { ONE_LINE_ROWS_FROM = 60 }; /* columns */

/* A space at which a line is not broken. It is printed as an ordinary one. */
#define TIE '\x1F'

/* SGR parameters. A peg sets both its colours, so its digit shows on any background. */
typedef struct {
    const char *styles[STYLE_COUNT];
    struct {
        uint8_t background;
        uint8_t digit;
    } pegs[COLOURS_MAX];
} Palette;

enum { BLACK = 16, WHITE = 231 };

static const Palette PALETTES[THEME_COUNT] = {
    /* The default, so its accents are middle tones that can be read on white too. */
    [THEME_DARK] = {{"1", "2", "1;38;5;34", "1;38;5;166", "1;38;5;196"},
                    {{240, WHITE},
                     {160, WHITE},
                     {40, BLACK},
                     {26, WHITE},
                     {220, BLACK},
                     {127, WHITE},
                     {44, BLACK},
                     {208, BLACK},
                     {252, BLACK},
                     {218, BLACK}}},
    [THEME_LIGHT] = {{"1", "38;5;241", "1;38;5;22", "1;38;5;130", "1;38;5;124"},
                     {{238, WHITE},
                      {124, WHITE},
                      {28, WHITE},
                      {20, WHITE},
                      {220, BLACK},
                      {90, WHITE},
                      {37, BLACK},
                      {208, BLACK},
                      {249, BLACK},
                      {211, BLACK}}},
    /* After Okabe and Ito's colours, with no pair that differs only in red and green. */
    [THEME_COLOURBLIND] = {{"1", "2", "1;38;5;33", "1;38;5;166", "1;4;38;5;166"},
                           {{240, WHITE},
                            {166, BLACK},
                            {117, BLACK},
                            {25, WHITE},
                            {227, BLACK},
                            {175, BLACK},
                            {29, WHITE},
                            {214, BLACK},
                            {255, BLACK},
                            {53, WHITE}}},
};

static bool is_set(const char *variable) {
    const char *value = getenv(variable);
    return value && *value;
}

Screen screen_for(FILE *out, ColourMode mode, const Session *session) {
    Screen screen = {.out = out,
                     .viewer = viewer_of(session),
                     .theme = session->theme,
                     .plain = session->theme == THEME_PLAIN,
                     .width = UNBOUNDED,
                     .height = UNBOUNDED};
    struct winsize size = {0};
    screen.terminal = ioctl(fileno(out), TIOCGWINSZ, &size) == 0;
    if (screen.terminal) {
        screen.width = size.ws_col ? MAX((size_t)size.ws_col, NARROWEST) : PROSE_WIDTH;
        screen.height = size.ws_row ? size.ws_row : USUAL_HEIGHT;
    }
    const char *kind = getenv("TERM");
    bool capable = screen.terminal && kind && *kind && strcmp(kind, "dumb") != 0;
    screen.redraws = capable && !screen.plain;
    screen.colour = !screen.plain && (mode == COLOUR_ALWAYS ||
                                      (mode == COLOUR_AUTO && capable && !is_set("NO_COLOR")));
    return screen;
}

Screen screen_for_prose(const Screen *screen) {
    Screen prose = *screen;
    prose.width = MIN(prose.width, PROSE_WIDTH);
    return prose;
}

const char *screen_paint(const Screen *screen, Style style, const char *text) {
    if (!screen->colour)
        return text;
    return arena_printf("\033[%sm%s\033[0m", PALETTES[screen->theme].styles[style], text);
}

const char *screen_paint_peg(const Screen *screen, int digit, const char *text) {
    if (!screen->colour)
        return text;
    const Palette *palette = &PALETTES[screen->theme];
    return arena_printf("\033[1;38;5;%d;48;5;%dm%s\033[0m", palette->pegs[digit].digit,
                        palette->pegs[digit].background, text);
}

/* Where to end a line, given how many bytes of the text would fit on it. */
static size_t line_length(const char *text, size_t fitting) {
    static const char BREAKS[] = {' ', TIE};
    if (!text[fitting])
        return fitting;
    for (size_t i = 0; i < COUNT(BREAKS); i++) {
        const char *gap = memrchr(text, BREAKS[i], fitting + 1);
        if (gap && gap > text)
            return (size_t)(gap - text);
    }
    return fitting;
}

static char *replacing(const char *text, char old, char new) {
    char *copy = arena_copy(text);
    for (char *found = copy; (found = strchr(found, old));)
        *found++ = new;
    return copy;
}

void screen_put_line(const Screen *screen, const char *line) {
    fprintf(screen->out, "%s\n", line);
}

void screen_say_labelled(const Screen *screen, const char *label, const char *text) {
    size_t indent = text_width(label);
    size_t room = screen->width > indent + 2 ? screen->width - indent : screen->width;
    const char *untied = replacing(text, TIE, ' ');
    size_t at = 0;
    do {
        size_t length = line_length(text + at, text_fitting(untied + at, room));
        fprintf(screen->out, "%s%.*s\n", label, (int)length, untied + at);
        label = text_repeat(" ", indent);
        at += length + strspn(untied + at + length, " ");
    } while (text[at]);
}

void screen_say(const Screen *screen, const char *format, ...) {
    va_list args;
    va_start(args, format);
    screen_say_labelled(screen, "", arena_vprintf(format, args));
    va_end(args);
}

const char *screen_dotted(const Screen *screen, const char *list, const char *item) {
    return text_listing(list, screen->plain ? ", " : "\x1F· ", replacing(item, ' ', TIE));
}

void screen_clear_page(const Screen *screen) {
    fputs("\033[H\033[J", screen->out);
}

void screen_wipe(const Screen *screen) {
    fputs("\033[H\033[2J\033[3J", screen->out);
}

size_t screen_first_row_shown(const Screen *screen, size_t rows, size_t other_lines) {
    size_t room = MAX(screen->height, other_lines + 2) - other_lines;
    room /= screen->width < ONE_LINE_ROWS_FROM ? 2 : 1;
    return rows - MIN(rows, room);
}
