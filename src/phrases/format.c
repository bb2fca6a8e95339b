/* Values from replies, as people read them in their language. */
#include <string.h>
#include <time.h>

#include "mastermind/phrases.h"
#include "mastermind/text.h"

const char *format_duration(Millis duration) {
    if (duration < MINUTE)
        return arena_printf("%d s", (int)(duration / SECOND));
    if (duration < HOUR)
        return arena_printf("%d min %d s", (int)(duration / MINUTE),
                            (int)(duration % MINUTE / SECOND));
    if (duration < DAY)
        return arena_printf("%d h %d min", (int)(duration / HOUR), (int)(duration % HOUR / MINUTE));
    return arena_printf("%d d %d h", (int)(duration / DAY), (int)(duration % DAY / HOUR));
}

static struct tm local_time_of(const char *moment) {
    Millis when = 0;
    calendar_parse_moment(moment, NULL, &when);
    time_t seconds = (time_t)(when / SECOND);
    struct tm t = {0};
    localtime_r(&seconds, &t);
    return t;
}

const char *format_deadline(const char *moment) {
    struct tm t = local_time_of(moment);
    char zone[sizeof "UTC+00:00:00"] = "";
    return text_listing(format_moment(moment), " ",
                        strftime(zone, sizeof zone, "%Z", &t) ? zone : "?");
}

const char *format_moment(const char *moment) {
    struct tm t = local_time_of(moment);
    /* TRANSLATORS: year, month, day, hour, minute. */
    return arena_printf(_("%1$04d-%2$02d-%3$02d %4$02d:%5$02d"), t.tm_year + 1900, t.tm_mon + 1,
                        t.tm_mday, t.tm_hour, t.tm_min);
}

bool format_has_decimal_comma(void) {
    /* TRANSLATORS: four and a half, as your language writes it. */
    return strchr(_("4.5"), ',') != NULL;
}

const char *format_decimal(double number, int decimals) {
    char *text = arena_printf("%.*f", decimals, number);
    char *point = strchr(text, '.');
    if (point && format_has_decimal_comma())
        *point = ',';
    return text;
}

static bool translates_boards;

void format_boards_translated(bool translated) {
    translates_boards = translated;
}

const char *format_board(const char *board) {
    /* TRANSLATORS: the names of boards. */
    static const char *const NAMES[] = {N_("classic"), N_("easy"), N_("super"), N_("bulls")};
    Board parsed;
    if (board_parse(board, &parsed) != BOARD_OK)
        return board;
    const char *label = arena_copy(board_label(parsed).text);
    for (size_t i = 0; translates_boards && i < COUNT(NAMES); i++)
        if (strncmp(label, NAMES[i], strlen(NAMES[i])) == 0)
            return text_listing(_(NAMES[i]), "", label + strlen(NAMES[i]));
    return label;
}

const char *format_usage(const char *usage) {
    static const char *const PLACEHOLDERS[] = {
        /* TRANSLATORS: what stands for an argument in help, as in "scores [BOARD]". */
        N_("BOARD"),    N_("CLUE"),  N_("CODE"),  N_("COMMAND"), N_("DATE"),   N_("DIGITS"),
        N_("FILE"),     N_("GROUP"), N_("GUESS"), N_("ID"),      N_("KEY"),    N_("LEVEL"),
        N_("MOVE"),     N_("NAME"),  N_("NEW"),   N_("OLD"),     N_("PERIOD"), N_("SECRET"),
        N_("STRATEGY"), N_("TITLE"), N_("USER"),  N_("VALUE"),   N_("WHEN"),   N_("WORD")};
    const char *text = "";
    for (size_t length = 0; *usage; usage += length) {
        size_t capitals = strspn(usage, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        length = MAX(capitals, 1);
        const char *piece = arena_copy_bytes(usage, length);
        size_t index = 0;
        text = text_listing(text, "",
                            text_find(piece, PLACEHOLDERS, COUNT(PLACEHOLDERS), &index)
                                ? _(PLACEHOLDERS[index])
                                : piece);
    }
    return text;
}

const char *format_keyword(const char *keyword) {
    static const char *const KEYWORDS[] = {
        /* TRANSLATORS: the states of a game, */
        N_("open"), N_("won"), N_("lost"), N_("resigned"),
        /* TRANSLATORS: its kinds, */
        N_("solo"), N_("daily"), N_("challenge"), N_("duel"),
        /* TRANSLATORS: the states of a duel, */
        N_("invited"), N_("playing"), N_("finished"), N_("declined"), N_("lapsed"),
        /* TRANSLATORS: of a pupil in a lesson and in the gradebook, */
        N_("not begun"), N_("between rounds"), N_("absent"), N_("failed"),
        /* TRANSLATORS: of whoever did something that is logged, */
        N_("moderator"), N_("teacher"), N_("owner"),
        /* TRANSLATORS: of an invitation, */
        N_("withdrawn"), N_("used up"), N_("expired"),
        /* TRANSLATORS: of a habit, */
        N_("fading"), N_("steady"), N_("growing"),
        /* TRANSLATORS: and the coach's verdicts on a guess. */
        N_("best"), N_("good"), N_("inaccuracy"), N_("mistake"), N_("blunder")};
    size_t index = 0;
    return text_find(text_replace(keyword, "_", " "), KEYWORDS, COUNT(KEYWORDS), &index)
               ? _(KEYWORDS[index])
               : keyword;
}

const char *format_kind(const json_t *game) {
    if (field_bool(game, "ranked"))
        return _("ranked");
    if (json_is_true(field_if_any(game, "in_race")))
        return _("race");
    return field_bool(game, "practice") ? _("practice") : format_keyword(field_text(game, "kind"));
}

const char *format_counts(int64_t exact, int64_t misplaced) {
    return arena_printf(
        "%s, %s", arena_printf(PLURAL("%d exact", "%d exact", exact), (int)exact),
        arena_printf(PLURAL("%d misplaced", "%d misplaced", misplaced), (int)misplaced));
}

const char *format_guesses(int64_t count) {
    return arena_printf(PLURAL("%lld guess", "%lld guesses", count), (long long)count);
}

const char *format_count(int64_t count) {
    if (count < 10000)
        return arena_printf("%d", (int)count);
    const char *separator = format_has_decimal_comma() ? "." : ",";
    const char *groups = "";
    for (; count >= 1000; count /= 1000)
        groups = arena_printf("%s%03d%s", separator, (int)(count % 1000), groups);
    return arena_printf("%d%s", (int)count, groups);
}

Board format_board_of(const json_t *object) {
    Board board;
    board_parse(field_text(object, "board"), &board);
    return board;
}

const char *format_rounds(const json_t *contest) {
    int64_t rounds = field_int(contest, "rounds");
    return arena_printf(PLURAL("%d round", "%d rounds", rounds), (int)rounds);
}

const char *format_player(const char *name) {
    static const char *const KINDS[] = {N_("Computer"), N_("Guest")};
    const char *number = strstr(name, " (");
    size_t kind = 0;
    if (!number ||
        !text_find(arena_copy_bytes(name, (size_t)(number - name)), KINDS, COUNT(KINDS), &kind))
        return name;
    return arena_printf("%s%s", _(KINDS[kind]), number);
}

const char *format_nickname(const char *name, bool is_guest) {
    return is_guest && !strchr(name, '(') ? arena_printf(_("%s (guest)"), name)
                                          : format_player(name);
}

/* ---- Numbers in the help ---- */

/* TRANSLATORS: keep the words in braces as they are. */
const char HELP_ON_POINTS[] = N_("A win scores {per_try} points for each try that you had left "
                                 "before it, and up to {speed} for speed.");
const char HELP_ON_RANKING[] = N_("Players by their skill in their last {window} games");
const char HELP_ON_ROUNDS[] = N_("How many rounds, from 1 to {rounds}");

const char *help_text_fill(const char *text) {
    static const struct {
        const char *name;
        int value;
    } FIGURES[] = {{"{per_try}", POINTS_PER_TRY},
                   {"{speed}", POINTS_FOR_SPEED},
                   {"{window}", RANKING_WINDOW},
                   {"{rounds}", ROUNDS_MAX}};
    for (size_t i = 0; i < COUNT(FIGURES) && strchr(text, '{'); i++)
        text = text_replace(text, FIGURES[i].name, arena_printf("%d", FIGURES[i].value));
    return text;
}

const char *help_text_translate(const char *english) {
    static const char *const TEXTS[] = {HELP_ON_POINTS, HELP_ON_RANKING, HELP_ON_ROUNDS};
    for (size_t i = 0; i < COUNT(TEXTS); i++)
        if (strcmp(english, help_text_fill(TEXTS[i])) == 0)
            return help_text_fill(_(TEXTS[i]));
    return _(english);
}
