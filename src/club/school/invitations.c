/* Invitations: links with which people make their own accounts, even while sign-up is closed.
 * Whoever joins sees the club's names, so a link is short-lived and has few uses. */
#include <string.h>

#include "club/internal.h"

enum { KEY_DIGITS = 24, USES_OF_A_CLASS = 40, LISTED_MAX = 20 };

static const char *state_of(const Request *request, const Invitation *invitation) {
    if (invitation->withdrawn)
        return "withdrawn";
    if (!invitation->uses_left)
        return "used_up";
    return invitation->closes > request->now ? "open" : "expired";
}

static bool is_open(const Request *request, const Invitation *invitation) {
    return strcmp(state_of(request, invitation), "open") == 0;
}

static json_t *invitation_to_json(Request *request, const Invitation *invitation) {
    const char *link = link_to(request, arena_printf("/join/%s", invitation->key));
    return json_pack("{s:I, s:s, s:s?, s:s?, s:s?, s:o, s:I, s:I, s:o}", "id",
                     (json_int_t)invitation->id, "state", state_of(request, invitation), "link",
                     is_open(request, invitation) ? link : NULL, "key",
                     is_open(request, invitation) ? invitation->key : NULL, "group",
                     invitation->group, "closes", json_moment(invitation->closes), "uses",
                     (json_int_t)invitation->uses, "uses_left", (json_int_t)invitation->uses_left,
                     "joined", store_invited_players(request->store, invitation->id));
}

bool invitation_find(Request *request, const char *key, Invitation *invitation) {
    const char *slash = strrchr(key, '/');
    if (!store_invitation_with_key(request->store, text_fold(slash ? slash + 1 : key), invitation))
        return false;
    if (!is_open(request, invitation))
        error_set(request->error, ERR_CLOSED, _("That invitation has ended. Ask for a new link."));
    return true;
}

void invitation_use(Request *request, Invitation *invitation) {
    invitation->uses_left--;
    store_save_invitation(request->store, invitation);
    request->me.invitation = invitation->id;
    request->me.group =
        invitation->group ? store_group_as_first_written(request->store, invitation->group) : NULL;
    auth_save_me(request);
}

json_t *club_invitation_info(Request *request, const char *key) {
    Invitation invitation = {0};
    action_begin_read(request);
    if (argument_text(request->error, key) && !invitation_find(request, key, &invitation))
        error_set(request->error, ERR_NOT_FOUND,
                  _("That link leads to no invitation. Has all of it been copied?"));
    return action_finish(request, field_wrap("group", json_text(invitation.group)));
}

static json_t *invite(Request *request, NewInvitation asked) {
    bool is_for_class = asked.group && !text_is_blank(asked.group);
    Invitation invitation = {.key = password_draw_key(request, KEY_DIGITS),
                             .uses = is_for_class ? USES_OF_A_CLASS : 1};
    if ((asked.uses &&
         !argument_number(request->error, "--uses", asked.uses, 1, INVITATION_USES_MAX)) ||
        (is_for_class && !argument_group(request->error, asked.group)) ||
        !deadline_read_closing(request, asked.closes ? asked.closes : "1h", request->now,
                               &invitation.closes))
        return NULL;
    invitation.uses_left = invitation.uses = asked.uses ? asked.uses : invitation.uses;
    invitation.group = is_for_class
                           ? store_group_as_first_written(request->store, text_squeeze(asked.group))
                           : NULL;
    store_save_invitation(request->store, &invitation);
    staff_log_about_id(request, "invite", invitation.id, invitation.group);
    bool closes_signup = is_for_class && staff_close_signup_for_pupils(request);
    return field_set(invitation_to_json(request, &invitation), "closes_signup",
                     json_boolean(closes_signup));
}

json_t *club_invite(Request *request, NewInvitation asked) {
    staff_begin_write(request);
    return action_finish(request, invite(request, asked));
}

json_t *club_invitations(Request *request) {
    staff_begin_read(request);
    Ids ids = store_latest_invitations(request->store, LISTED_MAX, request->now);
    json_t *rows = json_array();
    Invitation invitation;
    for (size_t i = 0; i < ids.count && store_invitation(request->store, ids.items[i], &invitation);
         i++)
        json_array_append(rows, invitation_to_json(request, &invitation));
    return action_finish(request, field_wrap("rows", rows));
}

json_t *club_withdraw_invitation(Request *request, Id id) {
    Invitation invitation;
    staff_begin_write(request);
    if (!store_invitation(request->store, id, &invitation))
        return action_finish(request,
                             REFUSE_NULL(request->error, ERR_NOT_FOUND,
                                         _("There is no invitation %lld."), (long long)id));
    invitation.withdrawn = true;
    staff_log_about_id(request, "invite withdraw", id, invitation.group);
    store_save_invitation(request->store, &invitation);
    return action_finish(request, invitation_to_json(request, &invitation));
}
