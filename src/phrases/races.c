/* What there is to say of a race. */
#include "mastermind/phrases.h"
#include "mastermind/text.h"

const char *phrase_racer(const json_t *row) {
    return format_nickname(field_text(row, "player"), field_bool(row, "guest"));
}

const json_t *phrase_own_race_row(const json_t *race) {
    FOR_EACH_JSON (row, field(race, "rows"))
        if (field_bool(row, "is_own"))
            return row;
    return NULL;
}

const json_t *phrase_best_race_row(const json_t *race) {
    const json_t *best = NULL;
    FOR_EACH_JSON (row, field(race, "rows"))
        if (field_int(row, "round_points") > field_int(best, "round_points"))
            best = row;
    return best;
}

json_t *phrase_race_facts(const json_t *race) {
    return json_pack(
        "[s, s, s, s*]", format_board(field_text(race, "board")), format_rounds(race),
        arena_printf(_("%s a round"), format_duration(field_int(race, "seconds") * SECOND)),
        field_text(race, "group"));
}

static const char *winners_of(const json_t *race) {
    json_t *winners = json_array();
    FOR_EACH_JSON (row, field(race, "rows"))
        if (field_int(row, "rank") == 1 && field_int(row, "points"))
            json_array_append(winners, row);
    const char *sentence = phrase_winners(field_wrap("winners", winners));
    return sentence ? sentence : _("That race has finished.");
}

const char *phrase_race_state(const json_t *race) {
    int round = (int)field_int(race, "round");
    if (field_is(race, "state", "lobby"))
        return field_bool(race, "is_host") ? _("Start when everyone is here.")
                                           : _("The host will start the race.");
    if (field_is(race, "state", "finished"))
        return winners_of(race);
    if (field_is(race, "state", "results"))
        return arena_printf(field_bool(race, "paused")
                                ? _("Round %d is over, and the host has paused the race.")
                                : _("Round %d is over."),
                            round);
    return arena_printf(_("Round %d of %d"), round, (int)field_int(race, "rounds"));
}

const char *phrase_race_clock(const json_t *race) {
    if (field_is(race, "state", "playing"))
        return _("Time left:");
    return field_is(race, "state", "countdown") ? _("Starts in:") : _("Next round in:");
}
