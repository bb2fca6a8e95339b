/* What each member of the crowd does. */
#include <string.h>

#include "crowd.h"
#include "mastermind/base.h"
#include "mastermind/engine.h"
#include "mastermind/text.h"

#define LEAST_GAP 0.35 /* between two fetches of a page, as in data/web/live.js */

enum { CLASSIC_SECRETS = 1296 };

static void note(Samples *samples, double start) {
    double seconds = seconds_now() - start;
    size_t place = samples->count++;
    must(place < SAMPLES_MAX, "room for a sample");
    samples->seconds[place] = seconds;
}

static Tally *tally_now(Crowd *crowd) {
    return &crowd->tallies[crowd->stage];
}

static bool is_refused(Crowd *crowd, Answer answer, const char *asked) {
    if (answer.status == 200)
        return false;
    must(answer.status == 429,
         arena_printf("%s: status %d, %.300s", asked, answer.status, answer.body));
    crowd->refusals++;
    sleep_for(LEAST_GAP);
    return true;
}

/* With `samples`, it is timed. */
static const json_t *ask(Crowd *crowd, Link *link, const char *command, const char *line,
                         Samples *samples) {
    double start = seconds_now();
    Answer answer;
    do
        answer = http_command(link, command, line);
    while (is_refused(crowd, answer, command));
    if (samples)
        note(samples, start);
    return json_loads(answer.body, 0, NULL);
}

static bool fits_the_clues(Code secret, const json_t *moves) {
    FOR_EACH_JSON (move, moves) {
        Code guess;
        code_parse(field_text(move, "guess"), &guess);
        Clue clue = clue_for(secret, guess, false);
        if (clue.exact != field_int(move, "exact") ||
            clue.misplaced != field_int(move, "misplaced"))
            return false;
    }
    return true;
}

static Code next_guess(const json_t *moves) {
    for (uint32_t index = pick(CLASSIC_SECRETS);; index++) {
        Code code = code_at(board_default(), digits_standard(6), index % CLASSIC_SECRETS);
        if (fits_the_clues(code, moves))
            return code;
    }
}

static void note_move(Crowd *crowd, int player) {
    size_t count = crowd->moves[player].count;
    must(count < MOVES_MAX, "room for a move");
    crowd->moves[player].sent[count] = seconds_now();
    crowd->moves[player].count++;
}

void crowd_play(Crowd *crowd, Link link, int player, double pause) {
    CodeText guess = {""};
    sleep_for(pause * pick(1000) / 1000);
    for (ArenaMark mark = arena_mark();; arena_release(mark)) {
        const char *command = *guess.text ? arena_printf("guess %s", guess.text) : "play classic";
        Samples *samples = *guess.text ? &tally_now(crowd)->guesses : NULL;
        if (player < PLAYERS)
            note_move(crowd, player);
        const json_t *game = field(ask(crowd, &link, command, NULL, samples), "game");
        guess = field_is(game, "state", "open") ? code_text(next_guess(field(game, "moves")))
                                                : (CodeText){""};
        sleep_for(pause * (500 + pick(1000)) / 1000);
    }
}

/* What a page's <main> says of how to keep it up to date. */
typedef struct {
    char events[128];
    char pulse[128];
    char source[128];
} Page;

static void read_attribute(const char *html, const char *name, char value[128]) {
    const char *found = text_between(&html, arena_printf(" %s=\"", name), "\"");
    must(found, "a page is live");
    snprintf(value, 128, "%s", text_replace(found, "&amp;", "&"));
}

static Page fetch_page(Crowd *crowd, Link *link, const char *target) {
    Samples *samples = &tally_now(crowd)->pages;
    double start = seconds_now();
    Answer answer;
    do
        answer = http_get(link, target);
    while (is_refused(crowd, answer, target));
    note(samples, start);
    Page page;
    read_attribute(answer.body, "data-events", page.events);
    read_attribute(answer.body, "data-pulse", page.pulse);
    read_attribute(answer.body, "data-source", page.source);
    return page;
}

static void follow(EventStream *stream, const Page *page) {
    http_close(&stream->link);
    *stream->unread = '\0';
    http_follow(stream, page->events);
}

/* A player's page follows one game. They start the next from it, and are led to `target` again. */
void crowd_view(Crowd *crowd, Link link, const char *target, int watched) {
    EventStream stream = {.link = link};
    size_t moves_seen = watched < 0 ? 0 : crowd->moves[watched].count;
    Page page = fetch_page(crowd, &link, target);
    follow(&stream, &page);
    crowd->pages_open++;
    link.refreshes = true;
    for (ArenaMark mark = arena_mark();; arena_release(mark)) {
        while (strcmp(stream.latest, page.pulse) == 0)
            http_await_event(&stream);
        Tally *tally = tally_now(crowd);
        double moved = 0; /* the oldest move that is not yet shown */
        if (watched >= 0 && moves_seen < crowd->moves[watched].count) {
            moved = crowd->moves[watched].sent[moves_seen];
            moves_seen = crowd->moves[watched].count;
            note(&tally->events, moved);
        }
        Page next = fetch_page(crowd, &link, watched < 0 ? target : page.source);
        if (moved)
            note(&tally->updates, moved);
        bool leads_elsewhere = strcmp(next.events, page.events) != 0;
        page = next;
        if (leads_elsewhere)
            follow(&stream, &page);
        else
            memcpy(stream.latest, page.pulse, sizeof stream.latest);
        sleep_for(LEAST_GAP);
    }
}

void crowd_log_in(Crowd *crowd, Link link, const char *name) {
    const char *command = arena_printf("login %s --password-stdin", name);
    for (ArenaMark mark = arena_mark();; arena_release(mark))
        ask(crowd, &link, command, CROWD_PASSWORD, &tally_now(crowd)->logins);
}

/* Each review is of a new game of ten random guesses. */
void crowd_review(Crowd *crowd, Link link) {
    for (ArenaMark mark = arena_mark();; arena_release(mark)) {
        const json_t *game = field(ask(crowd, &link, "play 8x10", NULL, NULL), "game");
        while (field_is(game, "state", "open"))
            game = field(ask(crowd, &link, arena_printf("guess %08u", pick(100000000)), NULL, NULL),
                         "game");
        ask(crowd, &link, arena_printf("review %lld", (long long)field_int(game, "id")), NULL,
            &tally_now(crowd)->reviews);
    }
}
