/* Keeping order in a club that strangers can join. A player can block another. A moderator can
 * ban, rename and remove titles, and gains no sight of any game. Whatever the staff do is logged.
 */
#include "club/internal.h"

/* ---- Blocking ---- */

static void set_block(Request *request, const Player *player, bool blocked) {
    if (player->id == request->me.id)
        error_set(request->error, ERR_USAGE, _("That is your own name."));
    if (player->teacher && blocked)
        error_set(request->error, ERR_FORBIDDEN, _("A teacher cannot be blocked."));
    store_set_block(request->store, request->me.id, player->id, blocked);
    if (blocked)
        duel_drop_invitations(request, request->me.id, player->id);
}

json_t *club_block(Request *request, const char *name, bool blocked) {
    Player player = {0};
    if (name)
        action_begin_write(request);
    else
        action_begin_read(request);
    if (auth_require_account(request) && name && lookup_named_player(request, name, &player))
        set_block(request, &player, blocked);
    return action_finish(request,
                         json_pack("{s:s?, s:b, s:o}", "player", player.name, "blocked", blocked,
                                   "rows", store_blocked_players(request->store, request->me.id)));
}

/* ---- Moderators ---- */

json_t *club_appoint_moderator(Request *request, const char *name, bool moderator) {
    Player player;
    staff_begin_write(request);
    if (staff_find_player(request, name, &player)) {
        player.moderator = moderator;
        store_save_player(request->store, &player);
        staff_log_about(request, "moderator", &player, moderator ? NULL : "off");
    }
    return action_finish(request,
                         json_pack("{s:s, s:b}", "player", player.name, "moderator", moderator));
}

static json_t *remove_title(Request *request, Id id) {
    Challenge challenge;
    if (!lookup_challenge(request, id, &challenge) ||
        !challenge_title_may_be_removed(request, &challenge, request->error))
        return NULL;
    staff_log_about_id(request, "challenge untitle", id, challenge.title);
    store_remove_titles(request->store, challenge.author_id, challenge.title);
    challenge.title = challenge_plain_title(id);
    challenge.author_id = 0;
    store_save_challenge(request->store, &challenge);
    return field_wrap("challenge", challenge_to_json(request, &challenge));
}

json_t *club_remove_title(Request *request, Id challenge) {
    moderator_begin_write(request);
    return action_finish(request, remove_title(request, challenge));
}

/* ---- The log ---- */

enum { USUAL_LOG_ROWS = 50 };

static void add_entry(Request *request, LogEntry entry) {
    static const char *const ROLE_NAMES[ROLE_OWNER + 1] = {
        [ROLE_MODERATOR] = "moderator", [ROLE_TEACHER] = "teacher", [ROLE_OWNER] = "owner"};
    const Session *session = request->session;
    entry.moment = request->now;
    entry.who = session->player ? session->name : NULL;
    entry.who_id = request->me.id;
    entry.role = ROLE_NAMES[session->role];
    store_add_log_entry(request->store, &entry);
}

void staff_log(Request *request, const char *action, const char *subject, const char *detail) {
    add_entry(request, (LogEntry){.action = action, .subject = subject, .detail = detail});
}

void staff_log_about_id(Request *request, const char *action, Id id, const char *detail) {
    staff_log(request, action, arena_printf("%lld", (long long)id), detail);
}

void staff_log_about(Request *request, const char *action, const Player *player,
                     const char *detail) {
    add_entry(request, (LogEntry){.action = action,
                                  .subject = player->name,
                                  .subject_id = player->id,
                                  .detail = detail});
}

/* A club that is busy, read-only or of an older format cannot be written to, and that must not
 * make what has been done look undone. */
void staff_log_afterwards(Request *request, const char *action, const char *subject) {
    char *clean = arena_copy(subject);
    if (clean)
        text_scrub(clean);
    request->now = request->world.now();
    request->me = (Player){0}; /* A restore may have brought other players. */
    store_begin_write(request->store, SECOND);
    staff_log(request, action, clean, NULL);
    store_end(request->store);
    error_clear(request->error);
}

json_t *club_staff_log(Request *request, int64_t limit) {
    staff_begin_read(request);
    argument_limit(request->error, limit);
    return action_finish(
        request,
        field_wrap("rows", store_staff_log(request->store, limit ? limit : USUAL_LOG_ROWS)));
}
