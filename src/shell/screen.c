/* Drawing on a terminal, or for a pipe: text that fits the width, in the player's colours. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

#include "shell/screen.h"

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

/* ---- Pegs, marks and bars ---- */

enum { LONGEST_BAR = 40, BESIDE_BAR = 16 };

const char *draw_pegs(const Screen *screen, const char *digits, bool roomy) {
    roomy = roomy && screen->colour;
    const char *pegs = "";
    for (; *digits; digits++) {
        const char *face = arena_printf(roomy ? " %c " : "%c", *digits);
        pegs = text_listing(pegs, roomy ? "" : " ", screen_paint_peg(screen, *digits - '0', face));
    }
    return pegs;
}

const char *draw_marks(const Screen *screen, const char *marks, bool spaced) {
    const char *text = "";
    for (; *marks; marks++) {
        Style style = STYLE_FAINT;
        if (*marks != '0')
            style = *marks == 'x' ? STYLE_GOOD : STYLE_WARNING;
        text = text_listing(text, spaced ? " " : "",
                            screen_paint(screen, style, arena_copy_bytes(marks, 1)));
    }
    return text;
}

const char *draw_bar(double value, double most, size_t width) {
    return value > 0 ? text_repeat("█", (size_t)MAX(lround(value / most * (double)width), 1)) : "";
}

const char *draw_spark(double share) {
    static const char *const HEIGHTS[] = {"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    return HEIGHTS[lround(fmin(fmax(share, 0), 1) * 7)];
}

void draw_histogram(const Screen *screen, const json_t *counts) {
    int64_t most = 0;
    size_t used = 0;
    FOR_EACH_JSON (count, counts) {
        most = MAX(most, json_integer_value(count));
        used = json_integer_value(count) ? count_index + 1 : used;
    }
    for (size_t i = 0; i < used; i++) {
        long long count = json_integer_value(json_array_get(counts, i));
        const char *bar =
            draw_bar((double)count, (double)most, MIN(screen->width - BESIDE_BAR, LONGEST_BAR));
        if (screen->plain)
            screen_say(screen, "%s: %lld.", format_guesses((int64_t)i + 1), count);
        else
            screen_say(screen, "%4zu  %s%s%lld", i + 1,
                       count ? screen_paint(screen, STYLE_GOOD, bar) : "", count ? " " : "", count);
    }
}

/* ---- The board ---- */

void draw_game_heading(const Screen *screen, const json_t *game) {
    Board board = format_board_of(game);
    const char *line =
        screen_dotted(screen, "", screen_paint(screen, STYLE_STRONG, board_label(board).text));
    line = screen_dotted(screen, line, arena_printf(_("%d pegs"), board.pegs));
    line = screen_dotted(
        screen, line,
        arena_printf(_("digits %s"), draw_pegs(screen, field_text(game, "digits"), false)));
    if (board.unique)
        line = screen_dotted(screen, line, _("no repeats"));
    line = screen_dotted(screen, line,
                         arena_printf(PLURAL("%d try", "%d tries", board.tries), board.tries));
    line = screen_dotted(screen, line, phrase_game_kind(game));
    screen_say(screen, "%s",
               field(game, "seed") ? screen_dotted(screen, line, phrase_seed(game)) : line);
}

typedef enum { ROW_ROOMY, ROW_SNUG, ROW_TIGHT } RowSize;

/* The number, the pegs and the marks. */
static const char *row_start(const Screen *screen, const json_t *move, size_t number,
                             RowSize size) {
    const char *gap = size == ROW_ROOMY ? "   " : "  ";
    const char *guess = field_text(move, "guess");
    return arena_printf("%*zu%s%s%s%s%s", size == ROW_ROOMY ? 3 : 2, number, gap,
                        draw_pegs(screen, guess, size == ROW_ROOMY), gap,
                        draw_marks(screen, field_text(move, "clue"), size != ROW_TIGHT), gap);
}

static void print_row(const Screen *screen, const json_t *move, size_t number, const char *time) {
    /* Sized for the longest words, so that all of a game's rows are laid out alike. */
    size_t words_width = MAX(text_width(format_counts(0, 0)), text_width(format_counts(1, 1)));
    const char *words = format_counts(field_int(move, "exact"), field_int(move, "misplaced"));
    if (*time) {
        words = arena_printf("%s  %s", text_pad_right(words, words_width),
                             screen_paint(screen, STYLE_FAINT, time));
        words_width += sizeof "  10 min 10 s" - 1;
    }
    for (RowSize size = ROW_ROOMY; size <= ROW_TIGHT; size++) {
        const char *start = row_start(screen, move, number, size);
        if (text_width(start) + words_width <= screen->width) {
            screen_say_labelled(screen, start, words);
            return;
        }
    }
    screen_put_line(screen, row_start(screen, move, number, ROW_TIGHT));
    screen_say_labelled(screen, "    ", words);
}

static void print_spoken_row(const Screen *screen, const json_t *move, size_t number,
                             const char *time) {
    const char *words = format_counts(field_int(move, "exact"), field_int(move, "misplaced"));
    screen_say(screen, _("Move %zu: %s. Marks %s: %s."), number,
               draw_pegs(screen, field_text(move, "guess"), false),
               draw_marks(screen, field_text(move, "clue"), true),
               *time ? text_listing(words, ", ", time) : words);
}

void draw_moves(const Screen *screen, const json_t *game, size_t from, size_t to, bool timed) {
    const json_t *moves = field(game, "moves");
    for (size_t i = from; i < to; i++) {
        const json_t *move = json_array_get(moves, i);
        const char *time = timed ? format_duration(phrase_move_time(game, i)) : "";
        if (!field(move, "guess"))
            screen_say(screen, "%3zu   %s", i + 1, _("(sealed)"));
        else if (screen->plain)
            print_spoken_row(screen, move, i + 1, time);
        else
            print_row(screen, move, i + 1, time);
    }
}

void draw_outcome(const Screen *screen, const json_t *game) {
    const char *secret = field_text(game, "secret");
    if (!field_is(game, "state", "open"))
        screen_say(screen, "%s",
                   screen_paint(screen, field_is(game, "state", "won") ? STYLE_GOOD : STYLE_STRONG,
                                phrase_outcome(game)));
    if (secret)
        screen_say(screen, "%s",
                   screen_dotted(screen, "",
                                 arena_printf(_("The secret was %s"),
                                              draw_pegs(screen, secret,
                                                        strlen(secret) * 3 + 20 < screen->width))));
    if (phrase_sealed(game))
        screen_say(screen, "%s", phrase_sealed(game));
}

void draw_next(const Screen *screen, const char *commands) {
    const char *list = "";
    char *rest = arena_copy(commands);
    for (const char *command = NULL; (command = strsep(&rest, "|"));)
        list = screen_dotted(screen, list, screen_paint(screen, STYLE_STRONG, command));
    screen_say(screen, _("Next: %s"), list);
}

/* ---- Tables ---- */

enum { MARGIN = 2, GAP = 2, SHORTEST_NAME = 6, LONGEST_NAME = 32, LONGEST_MARK_HEADING = 14 };

/* The width of each column: 0 for one that is left out. */
typedef struct {
    size_t count;
    size_t *widths;
    size_t gap;
} Layout;

static void widen_for(Layout *layout, const Table *table, const json_t *row) {
    ArenaMark mark = arena_mark();
    for (size_t i = 0; row && i < layout->count; i++) {
        size_t width = text_width(columns_cell_text(&table->columns[i], row));
        layout->widths[i] = MAX(layout->widths[i], width);
    }
    arena_release(mark);
}

static size_t excess_width(const Layout *layout, size_t room) {
    size_t width = MARGIN;
    for (size_t i = 0; i < layout->count; i++)
        width += layout->widths[i] ? layout->widths[i] + layout->gap : 0;
    return width - MIN(width, room + layout->gap);
}

static bool drop_sparest_column(Layout *layout, const Table *table) {
    size_t sparest = 0;
    uint8_t most = 0;
    for (size_t i = 0; i < layout->count; i++) {
        if (layout->widths[i] && table->columns[i].spare > most) {
            sparest = i;
            most = table->columns[i].spare;
        }
    }
    if (most)
        layout->widths[sparest] = 0;
    return most > 0;
}

/* One long name must not cost every row a column. */
static void fit(Layout *layout, const Table *table, size_t room) {
    for (size_t i = 0; i < layout->count; i++) {
        CellKind kind = table->columns[i].kind;
        size_t longest = kind == CELL_NAME ? LONGEST_NAME : LONGEST_MARK_HEADING;
        if ((kind == CELL_NAME || kind == CELL_MARK) && layout->widths[i] > longest)
            layout->widths[i] -= MIN(excess_width(layout, room), layout->widths[i] - longest);
    }
    while (excess_width(layout, room) && drop_sparest_column(layout, table))
        continue;
    if (excess_width(layout, room))
        layout->gap = 1;
    for (size_t i = 0; i < layout->count; i++)
        if (table->columns[i].kind == CELL_NAME && layout->widths[i] > SHORTEST_NAME)
            layout->widths[i] -= MIN(excess_width(layout, room), layout->widths[i] - SHORTEST_NAME);
}

/* The headings if `row` is NULL. */
static const char *line_for(const Layout *layout, const Table *table, const json_t *row) {
    const char *line = "";
    for (size_t i = 0; i < layout->count; i++) {
        const Column *column = &table->columns[i];
        size_t width = layout->widths[i];
        if (!width)
            continue;
        const char *text =
            text_shorten(row ? columns_cell_text(column, row) : column_heading(column), width);
        bool numeric = column_is_numeric(column);
        line = text_listing(line, text_repeat(" ", layout->gap),
                            numeric ? text_pad_left(text, width) : text_pad_right(text, width));
    }
    size_t length = strlen(line);
    while (length && line[length - 1] == ' ')
        length--;
    return arena_copy_bytes(line, length);
}

/* For reading aloud, each value comes after its heading. */
static void print_spoken_table_row(const Screen *screen, const Table *table, const json_t *row,
                                   bool own) {
    const char *line = "";
    for (const Column *column = table->columns; column->kind; column++)
        if (field(row, column->key))
            line = text_listing(
                line, ", ",
                arena_printf("%s %s", column_heading(column), columns_cell_text(column, row)));
    screen_say(screen, "%s.", own ? text_listing(line, ", ", _("your row")) : line);
}

/* Returns whether the row is the player's own. */
static bool print_table_row(const Screen *screen, const Layout *layout, const Table *table,
                            const json_t *row) {
    ArenaMark mark = arena_mark();
    bool own = columns_row_is_own(&screen->viewer, row);
    if (screen->plain)
        print_spoken_table_row(screen, table, row, own);
    else if (own)
        screen_put_line(screen, screen_paint(screen, STYLE_STRONG,
                                             arena_printf("> %s", line_for(layout, table, row))));
    else
        screen_put_line(screen, arena_printf("  %s", line_for(layout, table, row)));
    arena_release(mark);
    return own;
}

static void print_rows(const Screen *screen, const Table *table, const json_t *reply) {
    const json_t *rows = columns_rows(table, reply);
    const json_t *me = field_if_any(reply, "me");
    if (!json_array_size(rows))
        return;
    Layout layout = {.gap = GAP};
    for (; table->columns[layout.count].kind; layout.count++) {
        layout.widths = arena_grow(layout.widths, layout.count, sizeof *layout.widths);
        layout.widths[layout.count] = text_width(column_heading(&table->columns[layout.count]));
    }
    FOR_EACH_JSON (row, rows)
        widen_for(&layout, table, row);
    widen_for(&layout, table, me);
    fit(&layout, table, screen->width);

    if (!screen->plain)
        screen_put_line(screen, screen_paint(screen, STYLE_FAINT,
                                             arena_printf("  %s", line_for(&layout, table, NULL))));
    bool shown_own = false;
    FOR_EACH_JSON (row, rows)
        shown_own |= print_table_row(screen, &layout, table, row);
    if (!me || shown_own)
        return;
    if (!screen->plain)
        screen_put_line(screen, "  …");
    print_table_row(screen, &layout, table, me);
}

void table_print(const Screen *screen, const Table *table, const json_t *reply) {
    Tabulation shown = columns_unfold(table, reply);
    print_rows(screen, shown.table, shown.reply);
    Phrase remark = columns_remark(shown.table, shown.reply);
    if (remark.text)
        screen_say(screen, "%s", advice_after(remark));
}
