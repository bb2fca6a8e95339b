/* When a challenge opens and closes, and changing that afterwards. A teacher can give more time to
 * everyone or to one pupil, even after the close. By then the secrets have been shown, so a round
 * that is begun later has another. */
#include <string.h>

#include "club/internal.h"

/* ---- Reading times ---- */

enum { LONGEST_YEARS = 10 };

/* A length of time counts from `after`, and a time alone is on its day. A date alone is as that day
 * begins, or with `at_days_end` as it ends. */
static bool read_time(Request *request, const char *typed, Millis after, bool at_days_end,
                      Millis *moment) {
    if (!argument_text(request->error, typed))
        return false;
    const char *text = text_fold_digits(typed);
    Millis duration = 0;
    Date date = 0;
    if (calendar_parse_duration(text, &duration)) {
        *moment = after + duration;
        return true;
    }
    Zone *zone = store_zone(request->store);
    if (date_parse(text, &date)) {
        *moment = zone_moment(zone, date + (at_days_end ? 1 : 0), 0);
        return true;
    }
    const char *on_that_day = arena_printf("%s %s%s", date_text(zone_date(zone, after)),
                                           strcspn(text, ":") == 1 ? "0" : "", text);
    return calendar_parse_moment(text, zone, moment) ||
           calendar_parse_moment(on_that_day, zone, moment) ||
           REFUSE(request->error, ERR_USAGE,
                  _("\"%s\" is not a time. Give 45m, 2h, 7d, 18:00, or a date and time such as "
                    "2030-06-01T18:00."),
                  text_excerpt(typed));
}

bool deadline_read_opening(Request *request, const char *typed, Millis *opens) {
    Millis now = request->now;
    *opens = now;
    if (typed && !read_time(request, typed, now, false, opens))
        return false;
    if (*opens < now - DAY)
        return REFUSE(request->error, ERR_USAGE, _("The opening time has passed."));
    *opens = MAX(*opens, now);
    return true;
}

static bool require_order(Request *request, Millis opens, Millis closes) {
    return closes > opens || REFUSE(request->error, ERR_USAGE, _("It must open before it closes."));
}

bool deadline_read_closing(Request *request, const char *typed, Millis opens, Millis *closes) {
    Millis now = request->now;
    if (!read_time(request, typed, MAX(opens, now), true, closes))
        return false;
    if (*closes <= now || *closes > now + 366 * DAY * LONGEST_YEARS)
        return REFUSE(request->error, ERR_USAGE,
                      _("The closing time must be in the future, and within %d years."),
                      LONGEST_YEARS);
    return require_order(request, opens, *closes);
}

/* ---- Changing them ---- */

void deadline_end_extensions(Request *request, Id id, Millis moment) {
    Challenge challenge;
    store_end_extensions(request->store, id, moment);
    if (store_challenge(request->store, id, &challenge) && challenge.closed)
        challenge_cut_rounds_short(request, id, MAX(moment, challenge.closes));
}

static bool find_changeable(Request *request, Id id, Challenge *challenge) {
    if (!challenge_find_for_staff(request, id, challenge))
        return false;
    if (challenge->makers_code)
        return REFUSE(request->error, ERR_FORBIDDEN,
                      _("That is a player's own code, which cannot be changed."));
    return !challenge->is_race ||
           REFUSE(request->error, ERR_FORBIDDEN,
                  _("That is a race, whose rounds begin for everyone at once."));
}

static void set_closing(Challenge *challenge, Millis closes) {
    challenge->reopened |= challenge->closed && challenge->closes >= challenge->opened;
    challenge->closed = false;
    challenge->closes = closes;
}

static json_t *reply_about(Request *request, Id id) {
    Challenge challenge;
    return lookup_challenge(request, id, &challenge)
               ? field_wrap("challenge", challenge_to_json(request, &challenge))
               : NULL;
}

static json_t *extend(Request *request, Id id, const char *typed, const char *name) {
    Challenge challenge;
    Player pupil = {0};
    Millis closes = 0;
    if (!typed)
        return REFUSE_NULL(request->error, ERR_USAGE, _("Say until when, with --closes."));
    if (!find_changeable(request, id, &challenge) ||
        (name && !lookup_named_player(request, name, &pupil)) ||
        !deadline_read_closing(request, typed, challenge.opened, &closes))
        return NULL;
    if (closes < MAX(challenge.closes, store_extension(request->store, id, pupil.id)))
        return REFUSE_NULL(request->error, ERR_USAGE,
                           _("That is sooner than it closes now, so it would give no more time."));
    if (name && challenge.closes < challenge.opened)
        return REFUSE_NULL(request->error, ERR_CLOSED, _("That challenge has not opened yet."));
    if (name) {
        store_save_extension(request->store, id, pupil.id, closes);
    } else {
        set_closing(&challenge, closes);
        store_save_challenge(request->store, &challenge);
    }
    staff_log_about_id(request, "challenge extend", id, pupil.name);
    json_t *reply = field_set(reply_about(request, id), "player", json_text(pupil.name));
    return field_set(reply, "closes", json_moment(closes));
}

json_t *club_challenge_extend(Request *request, Id id, const char *closes, const char *name) {
    staff_begin_write(request);
    return action_finish(request, extend(request, id, closes, name));
}

json_t *club_challenge_take_time_back(Request *request, Id id, const char *name) {
    Challenge challenge;
    Player pupil;
    staff_begin_write(request);
    if (!name)
        error_set(request->error, ERR_USAGE, _("Say whose extra time to take back."));
    if (!find_changeable(request, id, &challenge) || !lookup_named_player(request, name, &pupil))
        return action_finish(request, NULL);
    store_remove_extension(request->store, id, pupil.id);
    if (challenge.closed)
        challenge_cut_rounds_short(request, id, request->now);
    staff_log_about_id(request, "challenge extend --off", id, pupil.name);
    json_t *reply = field_set(reply_about(request, id), "player", json_text(pupil.name));
    return action_finish(request, field_set(reply, "closes", json_moment(challenge.closes)));
}

static bool edit_opening(Request *request, const char *typed, Challenge *challenge) {
    if (store_challenge_has_entries(request->store, challenge->id))
        return REFUSE(request->error, ERR_FORBIDDEN,
                      _("Someone has begun it, so its opening time stays."));
    return deadline_read_opening(request, typed, &challenge->opened);
}

static json_t *edit(Request *request, Id id, ChallengeEdit asked) {
    Challenge challenge;
    Millis closes = 0;
    if (!asked.title && !asked.opens && !asked.closes)
        return REFUSE_NULL(request->error, ERR_USAGE, _("Give --title, --opens or --closes."));
    if (!find_changeable(request, id, &challenge) ||
        (asked.title && !argument_title(request->error, &asked.title)))
        return NULL;
    Challenge edited = challenge;
    if (asked.opens && !edit_opening(request, asked.opens, &edited))
        return NULL;
    if (asked.closes ? !deadline_read_closing(request, asked.closes, edited.opened, &closes)
                     : asked.opens && !require_order(request, edited.opened, challenge.closes))
        return NULL;
    if (asked.closes)
        set_closing(&challenge, closes);
    challenge.opened = edited.opened;
    if (asked.title && strcmp(asked.title, challenge.title) != 0) {
        challenge.title = asked.title;
        challenge.author_id = request->me.id;
    }
    staff_log_about_id(request, "challenge edit", id, challenge.title);
    store_save_challenge(request->store, &challenge);
    return reply_about(request, id);
}

json_t *club_challenge_edit(Request *request, Id id, ChallengeEdit asked) {
    staff_begin_write(request);
    return action_finish(request, edit(request, id, asked));
}
