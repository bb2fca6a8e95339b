/* What there is to say of playing with others. */
#include "mastermind/phrases.h"
#include "mastermind/text.h"

/* ---- Duels ---- */

/* The duel as the viewer sees it. For an onlooker `own` is the inviter's side. */
typedef struct {
    long long id;
    bool takes_part;
    bool invited;
    const json_t *own;
    const json_t *other;
} Viewpoint;

static Viewpoint viewpoint_of(const Viewer *viewer, const json_t *duel) {
    const json_t *inviter = json_array_get(field(duel, "sides"), 0);
    const json_t *invitee = json_array_get(field(duel, "sides"), 1);
    bool invited = field_is(invitee, "player", viewer->name);
    return (Viewpoint){.id = field_int(duel, "id"),
                       .takes_part = invited || field_is(inviter, "player", viewer->name),
                       .invited = invited,
                       .own = invited ? invitee : inviter,
                       .other = invited ? inviter : invitee};
}

json_t *phrase_duel_facts(const json_t *duel) {
    return json_pack("[s, s, s]", format_board(field_text(duel, "board")), format_rounds(duel),
                     field_bool(duel, "rated") ? _("rated") : _("not rated"));
}

const json_t *phrase_own_side(const Viewer *viewer, const json_t *duel) {
    Viewpoint view = viewpoint_of(viewer, duel);
    return view.takes_part ? view.own : NULL;
}

const char *phrase_side_name(const json_t *side) {
    return field(side, "player") ? format_player(field_text(side, "player")) : _("(deleted)");
}

static const char *result_of(const json_t *duel, Viewpoint view) {
    int64_t own = field_int(view.own, "guesses");
    int64_t other = field_int(view.other, "guesses");
    const char *winner =
        field(duel, "winner") ? format_player(field_text(duel, "winner")) : _("(deleted)");
    if (field_bool(duel, "forfeit"))
        return arena_printf(_("%s wins duel %lld by forfeit."), winner, view.id);
    if (!field(view.own, "player") || !field(view.other, "player")) /* whose games are gone */
        return arena_printf(_("Duel %lld is over."), view.id);
    if (field_bool(duel, "drawn"))
        return arena_printf(_("Duel %lld is a draw, with %s each."), view.id, format_guesses(own));
    return arena_printf(_("%s wins duel %lld, with %s against %d."), winner, view.id,
                        format_guesses(MIN(own, other)), (int)MAX(own, other));
}

/* For when there is nothing for the viewer to do. */
static const char *mere_state(const json_t *duel, Viewpoint view) {
    const char *other = phrase_side_name(view.other);
    if (field_is(duel, "state", "finished"))
        return result_of(duel, view);
    if (field_is(duel, "state", "declined"))
        return arena_printf(_("Duel %lld with %s was called off."), view.id, other);
    if (field_is(duel, "state", "lapsed"))
        return arena_printf(_("Duel %lld with %s has lapsed, unrated."), view.id, other);
    if (!view.takes_part)
        return arena_printf(_("Duel %lld is not over yet."), view.id);
    return arena_printf(_("Duel %lld waits for %s."), view.id, other);
}

Phrase phrase_duel_state(const Viewer *viewer, const json_t *duel) {
    Viewpoint view = viewpoint_of(viewer, duel);
    const char *other = phrase_side_name(view.other);
    if (view.invited && field_is(duel, "state", "invited"))
        return (Phrase){arena_printf(field_bool(duel, "rated")
                                         ? _("%s invites you to a rated duel.")
                                         : _("%s invites you to a duel that is not rated."),
                                     other),
                        {WAY_ANSWER_INVITATION, view.id}};
    if (view.takes_part && field_is(view.own, "turn", "code"))
        return (Phrase){arena_printf(_("Set a code for %s."), other), {WAY_SET_CODE, view.id}};
    if (view.takes_part && field_is(view.own, "turn", "play"))
        return (Phrase){arena_printf(_("%s has set a code for you."), other),
                        {WAY_PLAY_DUEL, view.id}};
    return (Phrase){.text = mere_state(duel, view)};
}

json_t *phrase_side_facts(const json_t *duel, const json_t *side) {
    const char *rounds =
        arena_printf(_("rounds played: %d of %d"), (int)field_int(side, "rounds_done"),
                     (int)field_int(duel, "rounds"));
    const char *last = NULL;
    if (field(side, "rating") && field(side, "rating_before"))
        last = arena_printf(_("rated %.0f before, %.0f now"), field_real(side, "rating_before"),
                            field_real(side, "rating"));
    return json_pack("[s, s, s*]", rounds, format_guesses(field_int(side, "guesses")), last);
}

bool phrase_duel_is_under_way(const json_t *duel) {
    return field_is(duel, "state", "invited") || field_is(duel, "state", "playing");
}

bool phrase_duel_has_play_due(const json_t *duel) {
    FOR_EACH_JSON (side, field(duel, "sides"))
        if (field_is(side, "turn", "play"))
            return true;
    return false;
}

const char *phrase_code_wanted(const json_t *wanted, const char *digits) {
    if (!field_if_any(wanted, "setter"))
        return arena_printf(_("Choose a code for a friend to crack: %d digits out of %s"),
                            (int)field_int(wanted, "pegs"), digits);
    return arena_printf(_("Round %d: %s sets a code for %s, %d digits out of %s"),
                        (int)field_int(wanted, "round"), field_text(wanted, "setter"),
                        format_player(field_text(wanted, "breaker")),
                        (int)field_int(wanted, "pegs"), digits);
}

const char *phrase_rival_outcome(const json_t *game) {
    const char *name = format_player(field_text(game, "player"));
    return field_is(game, "state", "won")
               ? arena_printf(_("%s broke your code in %s."), name,
                              format_guesses((int64_t)json_array_size(field(game, "moves"))))
               : arena_printf(_("%s could not break your code."), name);
}

/* ---- Tables and challenges ---- */

const char *phrase_period(const json_t *reply) {
    if (field_is(reply, "period", "day"))
        return _("today");
    if (field_is(reply, "period", "week"))
        return _("this week");
    return field_is(reply, "period", "month") ? _("this month") : _("all time");
}

const char *phrase_ranking_note(const json_t *reply) {
    if (!json_array_size(field(reply, "rows")))
        return NULL;
    const char *note = arena_printf(_("Skill in the last %d games: 100 is as good as the coach, "
                                      "whatever the luck. Those with games to go come last."),
                                    RANKING_WINDOW);
    long long pending = field_int(reply, "pending");
    if (!pending)
        return note;
    return text_listing(
        note, " ",
        arena_printf(PLURAL("%lld player is still to be worked out: ask again.",
                            "%lld players are still to be worked out: ask again.", pending),
                     pending));
}

const char *phrase_ratings_note(const json_t *reply) {
    FOR_EACH_JSON (row, field(reply, "rows"))
        if (field_bool(row, "provisional"))
            return arena_printf(_("A rating has a ? with fewer than %d duels, or none for a year."),
                                RATING_DUELS_MIN);
    return NULL;
}

const char *phrase_standings_note(const json_t *reply) {
    FOR_EACH_JSON (row, field(reply, "rows"))
        if (field_int(row, "won") < (field(row, "guesses_so_far")
                                         ? field_int(row, "rounds")
                                         : field_int(field(reply, "challenge"), "rounds")))
            return _("A round that is not won counts as all its tries, and one "
                     "more. Of equal totals, the one with fewer tries left unused comes first.");
    return NULL;
}

const char *phrase_challenge_name(const json_t *challenge) {
    return field_bool(challenge, "is_code") ? _("Crack my code") : field_text(challenge, "title");
}

const char *phrase_winners(const json_t *reply) {
    const json_t *winners = field(reply, "winners");
    const char *names = "";
    FOR_EACH_JSON (row, winners)
        names = text_listing(names, ", ",
                             format_nickname(field_text(row, "player"), field_bool(row, "guest")));
    return *names ? arena_printf(PLURAL("The winner is %s.", "The winners are %s.",
                                        json_array_size(winners)),
                                 names)
                  : NULL;
}

const char *phrase_daily_streak(int64_t days) {
    return days ? arena_printf(PLURAL("Your streak: %lld day.", "Your streak: %lld days.", days),
                               (long long)days)
                : NULL;
}

const char *phrase_challenge_title(const json_t *challenge) {
    const char *title = phrase_challenge_name(challenge);
    if (field_bool(challenge, "is_daily"))
        return arena_printf(_("The daily of %s"), title);
    return arena_printf(_("Challenge %lld: %s"), (long long)field_int(challenge, "id"), title);
}

const char *phrase_challenge_maker(const json_t *challenge) {
    const char *maker = field_text(challenge, "maker");
    return maker ? arena_printf(_("set by %s"),
                                format_nickname(maker, field_bool(challenge, "maker_is_guest")))
                 : NULL;
}

const char *phrase_challenge_closing(const json_t *challenge) {
    const char *when = format_deadline(field_text(challenge, "closes"));
    if (field_bool(challenge, "scheduled"))
        return arena_printf(_("opens %s, closes %s"),
                            format_deadline(field_text(challenge, "opens")), when);
    return arena_printf(field_bool(challenge, "closed") ? _("closed %s") : _("closes %s"), when);
}

const char *phrase_daily_result(const json_t *summary) {
    const char *perfect = format_decimal(field_real(summary, "perfect_mean"), 1);
    if (field_int(summary, "finished") < 2)
        return arena_printf(_("You: %d. Perfect play: %s on average."),
                            (int)field_int(summary, "guesses"), perfect);
    return arena_printf(_("You: %d. The club's mean: %s. Perfect play: %s on average."),
                        (int)field_int(summary, "guesses"),
                        format_decimal(field_real(summary, "club_mean"), 1), perfect);
}

const char *phrase_next_daily(const json_t *summary) {
    return arena_printf(_("The next daily opens in %s."),
                        format_duration(field_int(summary, "seconds_to_next") * SECOND));
}

json_t *phrase_daily_calendar(const json_t *summary) {
    Date from = 0;
    Date today = 0;
    date_parse(field_text(summary, "calendar_from"), &from);
    date_parse(field_text(summary, "today"), &today);
    json_t *days = json_array();
    for (Date date = from; date <= today; date++) {
        const char *result = "";
        FOR_EACH_JSON (played, field(summary, "calendar"))
            if (field_is(played, "date", date_text(date)))
                result =
                    field_is(played, "state", "won") ? json_line(field(played, "guesses")) : "×";
        json_array_append(days, json_pack("[s, s]", date_text(date), result));
    }
    return days;
}

const char *phrase_weekday(size_t index) {
    /* TRANSLATORS: the days of the week, in two letters. */
    static const char *const DAYS[] = {N_("Mo"), N_("Tu"), N_("We"), N_("Th"),
                                       N_("Fr"), N_("Sa"), N_("Su")};
    return _(DAYS[index % COUNT(DAYS)]);
}

/* ---- News ---- */

static const json_t *list_of(const json_t *news, NewsKind kind) {
    if (kind == NEWS_DUELS)
        return field(news, "your_duels");
    return kind == NEWS_CHALLENGES ? field(news, "open_challenges") : field(news, "passed_by");
}

size_t phrase_news_count(const json_t *news, NewsKind kind) {
    if (kind == NEWS_DAILY)
        return field_bool(news, "daily_waiting") ? 1 : 0;
    return json_array_size(list_of(news, kind));
}

/* News comes unasked, so it has no title that a stranger wrote. */
static const char *challenge_news(const json_t *challenge) {
    if (field_bool(challenge, "by_staff") || field_bool(challenge, "is_own"))
        return arena_printf(_("The challenge \"%s\" is open."), field_text(challenge, "title"));
    return field(challenge, "maker")
               ? arena_printf(_("%s has set a challenge."), field_text(challenge, "maker"))
               : _("A challenge is open.");
}

Phrase phrase_news_item(const Viewer *viewer, const json_t *news, NewsKind kind, size_t index) {
    if (kind == NEWS_DAILY)
        return (Phrase){_("Today's game is waiting."), {WAY_PLAY_DAILY, 0}};
    const json_t *item = json_array_get(list_of(news, kind), index);
    if (kind == NEWS_DUELS)
        return phrase_duel_state(viewer, item);
    if (kind == NEWS_CHALLENGES)
        return (Phrase){challenge_news(item), {WAY_PLAY_CHALLENGE, field_int(item, "id")}};
    return (Phrase){.text = arena_printf(
                        _("%s has passed you on %s, with %d points."), field_text(item, "player"),
                        format_board(field_text(item, "board")), (int)field_int(item, "points"))};
}
