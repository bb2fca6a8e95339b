#include "shell/drawing/shapes.h"

#include <math.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"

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
