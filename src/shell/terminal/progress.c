#include "shell/terminal/progress.h"

#include <poll.h>
#include <stdio.h>
#include <unistd.h>

#include "mastermind/base/calendar.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "shell/terminal/terminal.h"

enum { QUIET_AT_FIRST_MS = 500, REDRAW_MS = 200 };

#define ESTIMATE_AFTER (5 * SECOND)

static Millis began;
static Millis next_redraw;
static int columns_used;

/* The work may hold the write lock, so a terminal that is not taking output is not waited for. */
static bool can_write_now(void) {
    struct pollfd out = {.fd = STDERR_FILENO, .events = POLLOUT};
    return isatty(STDERR_FILENO) && poll(&out, 1, 0) == 1;
}

static void show(uint64_t done, uint64_t total) {
    Millis now = calendar_steady_time();
    if (!next_redraw) {
        began = now;
        next_redraw = now + QUIET_AT_FIRST_MS;
    }
    if (now < next_redraw)
        return;
    next_redraw = now + REDRAW_MS;
    if (!can_write_now())
        return;
    char line[128];
    double share = MIN((double)done / (double)MAX(total, 1), 0.99);
    if (now - began >= ESTIMATE_AFTER && share >= 0.01)
        snprintf(line, sizeof line, _("%3d%% done, and about %s to go. Ctrl-C stops."),
                 (int)(100 * share),
                 format_duration((Millis)((double)(now - began) * (1 - share) / share)));
    else
        snprintf(line, sizeof line, _("%3d%% done. Ctrl-C stops."), (int)(100 * share));
    int width = (int)text_width(line);
    fprintf(stderr, "\r%s%*s", line, MAX(columns_used - width, 0), "");
    columns_used = MAX(columns_used, width);
}

Progress terminal_progress(void) {
    return (Progress){.stop = terminal_stop_flag(), .report = show};
}

void progress_clear(void) {
    if (columns_used)
        fprintf(stderr, "\r%*s\r", columns_used + (int)sizeof "^C", "");
    columns_used = 0;
    next_redraw = 0;
}
