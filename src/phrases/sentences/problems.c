#include "mastermind/phrases/sentences/problems.h"

#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"

static const char *damage_in(const json_t *problem) {
    if (field_is(problem, "kind", "figure"))
        return arena_printf(
            _("The figure for strength of game %lld does not agree with its moves."),
            (long long)field_int(problem, "game_id"));
    if (field(problem, "game_id"))
        return arena_printf(_("Game %lld does not agree with its moves, or with its round."),
                            (long long)field_int(problem, "game_id"));
    if (field(problem, "duel_id"))
        return arena_printf(_("The result of duel %lld does not agree with its games."),
                            (long long)field_int(problem, "duel_id"));
    if (field_is(problem, "kind", "summary"))
        return arena_printf(_("The table rows of %s do not agree with their games."),
                            field_text(problem, "player"));
    if (field_is(problem, "kind", "rating"))
        return arena_printf(_("The rating of %s does not agree with their duels or puzzles."),
                            field_text(problem, "player"));
    if (field_is(problem, "kind", "ranks"))
        return _("The counts behind the ranks are wrong.");
    return arena_printf(_("The file is damaged: %s"), field_text(problem, "detail"));
}

Phrase phrase_problem(const json_t *problem) {
    if (!field_is(problem, "kind", "zone"))
        return (Phrase){.text = damage_in(problem)};
    return (Phrase){arena_printf(_("This system does not have the club's time zone, %s."),
                                 field_text(problem, "detail")),
                    {WAY_SET_ZONE, 0}};
}
