/* What teachers and the owner are told. */
#include <string.h>
#include <time.h>

#include "mastermind/phrases.h"
#include "mastermind/text.h"

typedef struct {
    const char *keyword;
    const char *words;
} Meaning;

static const char *meaning_of(const char *keyword, const Meaning *meanings) {
    while (meanings->keyword && strcmp(keyword, meanings->keyword) != 0)
        meanings++;
    return meanings->keyword ? _(meanings->words) : keyword;
}

static void add(json_t *sentences, const char *sentence) {
    json_array_append(sentences, json_text(sentence));
}

static const Meaning USES[] = {/* TRANSLATORS: what a column of a class list is used for. */
                               {"none", N_("not used")},
                               {"name", N_("name")},
                               {"first_name", N_("first name")},
                               {"surname", N_("surname")},
                               {"second_surname", N_("second surname")},
                               {"password", N_("password")},
                               {"group", N_("group")},
                               {"year", N_("year")},
                               {"id", N_("identifier")},
                               {"email", N_("email")},
                               {"login", N_("login name")},
                               {"role", N_("role")},
                               {"status", N_("status")},
                               {0}};

json_t *phrase_column_uses(void) {
    json_t *pairs = json_array();
    for (const Meaning *use = USES; use->keyword; use++)
        json_array_append(pairs, json_pack("[s, s]", use->keyword, meaning_of(use->keyword, USES)));
    return pairs;
}

static const char *columns_used(const json_t *reply) {
    const char *list = "";
    FOR_EACH_JSON (column, field(reply, "columns")) {
        const char *heading = *field_text(column, "heading")
                                  ? arena_printf("\"%s\"", field_text(column, "heading"))
                                  : json_line(field(column, "column"));
        list = text_listing(
            list, ", ",
            arena_printf("%s (%s)", heading, meaning_of(field_text(column, "use"), USES)));
    }
    return *list ? arena_printf(_("Columns used: %s."), list)
                 : _("There are no headings, so each line is taken for a name.");
}

json_t *phrase_roster_reading(const json_t *reply) {
    static const Meaning REASONS[] = {/* TRANSLATORS: why a line of a class list is passed over. */
                                      {"title", N_("a title")},
                                      {"headings", N_("more headings")},
                                      {"no_pupil", N_("no pupil")},
                                      {"staff", N_("not a pupil's role")},
                                      {"listed", N_("listed already")},
                                      {"left", N_("no longer enrolled")},
                                      {"hidden", N_("hidden in the spreadsheet")},
                                      {"later_section", N_("in a later section")},
                                      {0}};
    json_t *sentences = json_array();
    if (!field_bool(reply, "columns_unclear"))
        add(sentences, columns_used(reply));
    FOR_EACH_JSON (row, field(reply, "passed_over"))
        add(sentences,
            arena_printf(_("Line %lld is passed over (%s): %s"), (long long)field_int(row, "line"),
                         meaning_of(field_text(row, "reason"), REASONS), field_text(row, "text")));
    FOR_EACH_JSON (sheet, field(reply, "other_sheets"))
        add(sentences,
            arena_printf(_("The sheet \"%s\" is passed over."), json_string_value(sheet)));
    return sentences;
}

json_t *phrase_roster_problems(const json_t *reply) {
    json_t *sentences = json_array();
    FOR_EACH_JSON (problem, field(reply, "problems"))
        add(sentences, arena_printf(_("Line %lld: %s"), (long long)field_int(problem, "line"),
                                    field_text(problem, "message")));
    return sentences;
}

const char *phrase_same_pupil_question(const json_t *problem) {
    return text_listing(arena_printf(_("Line %lld: %s"), (long long)field_int(problem, "line"),
                                     field_text(problem, "message")),
                        " ", _("Are they the same pupil?"));
}

json_t *phrase_invitation_facts(const json_t *invitation) {
    json_t *facts = json_array();
    int left = (int)field_int(invitation, "uses_left");
    add(facts, field(invitation, "group") ? field_text(invitation, "group") : _("no group"));
    if (!field_is(invitation, "state", "open")) {
        add(facts, format_keyword(field_text(invitation, "state")));
        return facts;
    }
    add(facts, arena_printf(_("closes %s"), format_deadline(field_text(invitation, "closes"))));
    add(facts, arena_printf(PLURAL("%d use left", "%d uses left", left), left));
    return facts;
}

const char *phrase_extensions(const json_t *challenge) {
    const char *list = "";
    FOR_EACH_JSON (extension, field(challenge, "extensions"))
        list = text_listing(list, " ",
                            arena_printf(_("%s has until %s."), field_text(extension, "player"),
                                         format_deadline(field_text(extension, "closes"))));
    return *list ? list : NULL;
}

const char *phrase_last_backup(const char *moment) {
    Millis made = 0;
    if (!moment || !calendar_parse_moment(moment, NULL, &made))
        return _("The club has no record of a backup.");
    return arena_printf(_("The club was last backed up on %s, %s ago."), format_moment(moment),
                        format_duration(MAX(time(NULL) * SECOND - made, 0)));
}

const char *phrase_signup_closed(void) {
    return _("Sign-up is now closed, so that only the club sees the pupils' names.");
}

json_t *phrase_roster_changes(const json_t *reply) {
    json_t *sentences = json_array();
    size_t made = 0;
    FOR_EACH_JSON (row, field(reply, "rows")) {
        const char *name = field_text(row, "player");
        made += field_bool(row, "created");
        if (field(row, "renamed_from"))
            add(sentences,
                arena_printf(_("%s takes the name %s."), field_text(row, "renamed_from"), name));
        if (field(row, "moved_from"))
            add(sentences, arena_printf(_("%s moves from %s to %s."), name,
                                        field_text(row, "moved_from"), field_text(row, "group")));
    }
    size_t kept = json_array_size(field(reply, "rows")) - made;
    if (made && field_bool(reply, "dry_run"))
        add(sentences,
            arena_printf(PLURAL("%zu account would be made.", "%zu accounts would be made.", made),
                         made));
    else if (made)
        add(sentences,
            arena_printf(
                PLURAL("%zu account made. Keep this list: its password cannot be shown again.",
                       "%zu accounts made. Keep this list: the passwords cannot be shown again.",
                       made),
                made));
    if (kept)
        add(sentences,
            arena_printf(PLURAL("%zu player was here already, and logs in as before.",
                                "%zu players were here already, and log in as before.", kept),
                         kept));
    if (field_bool(reply, "closes_signup"))
        add(sentences, field_bool(reply, "dry_run")
                           ? _("Sign-up would be closed, so that only the club sees the pupils' "
                               "names. Guests would have to stop playing.")
                           : phrase_signup_closed());
    if (field_bool(reply, "dry_run"))
        add(sentences, _("Nothing has been changed yet."));
    return sentences;
}

/* Of a reply that is about one player, and not a group. */
static const char *only_player(const json_t *reply) {
    return field_text(json_array_get(field(reply, "rows"), 0), "player");
}

const char *phrase_reset_question(const json_t *reply) {
    long long count = field_int(reply, "count");
    if (!field(reply, "group"))
        return arena_printf(_("Give %s a new password?"), only_player(reply));
    return arena_printf(PLURAL("Give the %lld pupil of %s a new password?",
                               "Give the %lld pupils of %s new passwords?", count),
                        count, field_text(reply, "group"));
}

const char *phrase_delete_question(const json_t *reply) {
    long long count = field_int(reply, "count");
    if (!field(reply, "group"))
        return arena_printf(_("Delete %s with all their games and marks, for good?"),
                            only_player(reply));
    return text_listing(
        phrase_last_backup(field_text(reply, "backed_up")), " ",
        arena_printf(
            PLURAL("Delete the %lld pupil of %s with all their games and marks, for good?",
                   "Delete the %lld pupils of %s with all their games and marks, for good?", count),
            count, field_text(reply, "group")));
}

const char *phrase_delete_account_question(void) {
    return _("Delete your account with all your games, for good?");
}

const char *phrase_challenge_delete_question(const json_t *challenge) {
    return arena_printf(_("Delete \"%s\" with its standings and marks, for good?"),
                        field_text(challenge, "title"));
}

const char *phrase_deleted(const json_t *reply) {
    long long count = field_int(reply, "count");
    if (!field(reply, "group"))
        return arena_printf(_("%s has been deleted."), only_player(reply));
    return arena_printf(
        PLURAL("%lld pupil of %s has been deleted.", "%lld pupils of %s have been deleted.", count),
        count, field_text(reply, "group"));
}

json_t *phrase_slip(const json_t *row) {
    return json_pack("[[s, s], [s, s]]", field(row, "login") ? _("Login name") : _("Name"),
                     field_text(row, field(row, "login") ? "login" : "player"), _("Password"),
                     field_text(row, "password"));
}

const char *phrase_live_tally(const json_t *reply) {
    static const char *const STATES[] = {"not_begun", "playing", "between_rounds", "finished"};
    const char *tally = "";
    for (size_t i = 0; i < COUNT(STATES); i++) {
        size_t count = 0;
        FOR_EACH_JSON (row, field(reply, "rows"))
            count += field_is(row, "progress", STATES[i]);
        if (count)
            tally = text_listing(tally, ", ",
                                 arena_printf("%s: %zu", format_keyword(STATES[i]), count));
    }
    return tally;
}

const char *phrase_gradebook_note(const json_t *reply) {
    if (!json_array_size(field(reply, "challenge_list")))
        return NULL;
    const char *note =
        _("A challenge's mark is the guesses in all its rounds, so less is better. A round that "
          "was not won counts as the tries + 1; \"failed\" is for one who won none.");
    FOR_EACH_JSON (row, field(reply, "rows"))
        FOR_EACH_JSON (mark, field(row, "marks"))
            if (!field_bool(mark, "final"))
                return text_listing(note, " ",
                                    _("\"playing\" and \"not begun\" are not final, since the "
                                      "pupil still has time."));
    return note;
}

/* ---- What a check has found ---- */

static const char *damage_in(const json_t *problem) {
    if (field_is(problem, "kind", "race"))
        return arena_printf(_("Race %s does not agree with its games."),
                            field_text(problem, "detail"));
    if (field_is(problem, "kind", "figure"))
        return arena_printf(_("The skill of game %lld does not agree with its moves."),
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
