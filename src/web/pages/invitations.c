/* Invitations: the teacher's page of links, and the page to which such a link leads. */
#include "web/pages/pages.h"

/* ---- For the teacher ---- */

static Html invitation_card(const json_t *invitation) {
    Id id = field_int(invitation, "id");
    Html names = {0};
    FOR_EACH_JSON (item, field(invitation, "joined")) {
        const char *name = json_string_value(item);
        html_add(&names,
                 HTML("{}<a href='{}'>{}</a>", item_index ? ", " : "", place_of_pupil(name), name));
    }
    Html content = HTML("<p>{}</p>{}", widget_facts(phrase_invitation_facts(invitation)),
                        names.size ? HTML("<p>{} {}</p>", _("Joined:"), names)
                                   : widget_note(_("Nobody has joined by it.")));
    if (field(invitation, "link")) {
        const char *link = field_text(invitation, "link");
        html_add(&content,
                 HTML("<div class='stack wall-qr'>{}{}{}</div>", widget_qr(link),
                      widget_copyable(link, _("Copy the link")),
                      widget_button(COMMAND_ADMIN_INVITE_WITHDRAW, id, _("Withdraw"), "")));
    }
    return HTML("<section class='card'><h2>{}</h2>{}</section>",
                arena_printf(_("Invitation %lld"), (long long)id), content);
}

static Html new_invitation_card(WebRequest *request) {
    const CommandId command = COMMAND_ADMIN_INVITE;
    Html fields =
        HTML("{}<div class='columns'>{}{}</div>{}",
             picker_of_any_group(
                 request, _("The group, or none for one friend"), "--group",
                 forms_typed(request, command, "--group", form_value(request->query, "group"))),
             page_closing_picker("1h"),
             forms_text(_("Uses"), "--uses", forms_typed(request, command, "--uses", NULL),
                        HTML("inputmode='numeric' placeholder='{}'", _("auto"))),
             widget_note(_("Pupils make their own accounts with it, even while sign-up is closed. "
                           "Whoever joins sees the club's names.")));
    return HTML("<section class='card'><h2>{}</h2>{}{}</section>", _("New invitation"),
                forms_whole(request, command, fields, _("Make a link")),
                teacher_address_warning(request));
}

Html page_invitations(WebRequest *request) {
    request_follow(request, "lesson", 0);
    const json_t *reply = request_ask(request, COMMAND_ADMIN_INVITE_LIST, NULL);
    Html cards = {0};
    FOR_EACH_JSON (invitation, field(reply, "rows"))
        html_add(&cards, invitation_card(invitation));
    return teacher_page(
        request, _("Invitations"),
        layout_columns(new_invitation_card(request),
                       HTML("<div id='invitations' class='stack' data-region>{}</div>", cards)));
}

/* ---- For whoever is invited ---- */

Html page_join(WebRequest *request) {
    request_follow_nothing(request);
    const json_t *invitation =
        club_invitation_info(club_request(&request->caller), request->subject);
    if (!invitation)
        return NO_HTML;
    request->title = field(invitation, "group")
                         ? arena_printf(_("Join %s"), field_text(invitation, "group"))
                         : _("Join the club");
    request->shows_login = true;
    const char *note = arena_printf(
        _("New here? Pick a name and a password of %d characters or more, and sign up."),
        (int)field_int(request->club, "password_length"));
    Html fields =
        HTML("{}{}{}", widget_hidden("--invite", request->subject),
             forms_text(field(invitation, "group") ? _("Your name, as your teacher knows it")
                                                   : _("Name"),
                        "arg", forms_typed(request, COMMAND_REGISTER, "arg", NULL),
                        HTML("autocomplete='username' autocapitalize='words' required")),
             forms_password(_("Password"), "new-password"));
    return HTML("<section class='card narrow'><h1>{}</h1><p>{}</p>{}<p class='note'><a "
                "href='/?login=1'>{}</a></p></section>",
                request->title, note, forms_whole(request, COMMAND_REGISTER, fields, _("Sign up")),
                _("I have an account"));
}
