/* What a teacher is shown of a class: the lesson as it goes on, and the marks. */
#include <string.h>

#include "club/internal.h"

/* A challenge that is for one group is reported on for that group. */
static bool read_scope(Request *request, const char **group, Id id, Challenge *challenge) {
    *challenge = (Challenge){0};
    if ((id && !lookup_challenge(request, id, challenge)) || !lookup_group(request, group))
        return false;
    *group = *group ? *group : challenge->group;
    return true;
}

json_t *club_report(Request *request, const char *group, Id challenge_id, bool bots) {
    Challenge challenge;
    staff_begin_read(request);
    read_scope(request, &group, challenge_id, &challenge);
    json_t *rows = store_report(request->store, group, challenge_id, bots);
    return action_finish(request, field_set(field_wrap("rows", rows), "challenge_id",
                                            json_unless_zero(challenge_id)));
}

/* ---- The lesson ---- */

static const char *progress_of(const json_t *row, const Challenge *challenge) {
    if (!field(row, "game_id"))
        return "not_begun";
    if (field_is(row, "state", "open"))
        return "playing";
    return field_int(row, "rounds_done") < challenge->rounds ? "between_rounds" : "finished";
}

json_t *club_live(Request *request, const char *group, Id challenge_id) {
    Challenge challenge;
    staff_begin_read(request);
    read_scope(request, &group, challenge_id, &challenge);
    json_t *rows = store_live(request->store, group, challenge_id, request->now);
    GameRecord **games = arena_alloc(json_array_size(rows) * sizeof(GameRecord *));
    FOR_EACH_JSON (row, rows) {
        field_set(field_set(row, "progress", json_text(progress_of(row, &challenge))), "codes_left",
                  NULL);
        if (!field_is(row, "state", "open"))
            continue;
        GameRecord *record = arena_alloc(sizeof *record);
        games[row_index] =
            store_game_if_sound(request->store, field_int(row, "game_id"), record) ? record : NULL;
    }
    json_t *reply = json_pack("{s:o, s:s?, s:o?}", "rows", rows, "group", group, "challenge",
                              challenge.id ? challenge_to_json(request, &challenge) : NULL);
    if (!action_end(request))
        return NULL;
    store_stop_reading(request->store);

    FOR_EACH_JSON (row, rows) {
        if (!games[row_index])
            continue;
        Position position = position_in(&games[row_index]->game, games[row_index]->game.move_count);
        field_set(row, "codes_left", json_integer(census_size(&position)));
    }
    return reply;
}

/* ---- The marks ---- */

static bool read_day(Request *request, const char *text, Date *day) {
    return !text ||
           (argument_text(request->error, text) && date_parse(text_fold_digits(text), day)) ||
           REFUSE(request->error, ERR_USAGE, _("\"%s\" is not a date. Give one such as %s."),
                  text_excerpt(text), date_text(daily_today(request)));
}

static bool read_span(Request *request, Gradebook asked, Span *span) {
    *span = (Span){.last_day = INT32_MAX, .to = INT64_MAX};
    if (!read_day(request, asked.from, &span->first_day) ||
        !read_day(request, asked.to, &span->last_day))
        return false;
    if (asked.from)
        span->from = zone_moment(store_zone(request->store), span->first_day, 0);
    if (asked.to)
        span->to = zone_moment(store_zone(request->store), span->last_day + 1, 0);
    return span->from < span->to ||
           REFUSE(request->error, ERR_USAGE, _("The first date is after the last."));
}

/* Its `result` is null for a challenge that was not for the pupil. It is `final` once they can play
 * no more of it. */
static json_t *mark_for(Request *request, const json_t *pupil, const json_t *challenge) {
    const json_t *mark =
        store_mark(request->store, field_int(challenge, "id"), field_int(pupil, "player_id"));
    bool has_rounds_left = field_int(mark, "rounds") < field_int(challenge, "rounds") ||
                           field_bool(mark, "was_cut_short");
    bool may_change = field_bool(mark, "has_time") && has_rounds_left;
    const char *result = NULL;
    if (field(mark, "rounds") && may_change)
        result = "playing";
    else if (field(mark, "rounds"))
        result = field_int(mark, "won") ? "played" : "failed";
    else if (field_bool(mark, "was_asked"))
        result = may_change ? "not_begun" : "absent";
    return json_pack("{s:O, s:s?, s:b, s:O?, s:O?, s:O?}", "challenge_id", field(challenge, "id"),
                     "result", result, "final", !result || !may_change, "guesses",
                     field(mark, "guesses"), "won", field(mark, "won"), "rounds",
                     field(mark, "rounds"));
}

/* The transaction is a new one afterwards, if any adjustment had to be worked out. */
static json_t *means_of(Request *request, Id pupil, Span span, Board board) {
    Ids lacking = store_gradebook_games_without_adjustments(request->store, pupil, span, board);
    if (lacking.count) {
        AdjustmentBatch batch = {0};
        for (size_t i = 0; i < lacking.count; i++)
            adjustment_batch_add_game(request, &batch, lacking.items[i]);
        action_end(request);
        adjustment_batch_run(request, &batch);
        action_begin_read(request);
    }
    return store_gradebook_means(request->store, pupil, span, board);
}

json_t *club_gradebook(Request *request, Gradebook asked) {
    Span span;
    Board board = board_default();
    staff_begin_read(request);
    if (!lookup_group(request, &asked.group) || !read_span(request, asked, &span) ||
        (asked.board && !argument_board(request->error, asked.board, &board)))
        return action_finish(request, NULL);

    json_t *challenges =
        store_gradebook_challenges(request->store, asked.group, span, request->now);
    json_t *rows = store_gradebook(request->store, asked.group, span, request->now);
    FOR_EACH_JSON (row, rows) {
        json_object_update(row, means_of(request, field_int(row, "player_id"), span, board));
        json_t *marks = json_array();
        FOR_EACH_JSON (challenge, challenges)
            json_array_append(marks, mark_for(request, row, challenge));
        field_set(row, "marks", marks);
    }
    return action_finish(request, json_pack("{s:s?, s:s, s:o, s:o}", "group", asked.group, "board",
                                            board_text(board).text, "challenge_list", challenges,
                                            "rows", rows));
}
