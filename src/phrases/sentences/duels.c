#include "mastermind/phrases/sentences/duels.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/phrases/format.h"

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
