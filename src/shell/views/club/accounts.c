#include "shell/views/club/accounts.h"

#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/phrases/format.h"
#include "shell/drawing/board.h"

void view_register(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("Welcome, %s."), field_text(reply, "player"));
}

void view_login(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("Welcome back, %s."), field_text(reply, "player"));
}

void view_logout(const Screen *screen, const json_t *reply) {
    screen_say(screen, _("Goodbye, %s."), field_text(reply, "player"));
    if (screen->terminal)
        draw_next(screen, format_usage("login NAME|register NAME|quit"));
}

void view_whoami(const Screen *screen, const json_t *reply) {
    screen_put_line(screen, field_text(reply, "player"));
}

void view_passwd(const Screen *screen, const json_t *reply) {
    screen_say(screen, "%s",
               field_bool(reply, "has_password") ? _("Your password is changed.")
                                                 : _("Your account now has no password."));
}

void view_setting_list(const Screen *screen, json_t *settings, const char *if_null) {
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (settings, key, value) {
        const char *text = json_is_integer(value) ? json_line(value) : json_string_value(value);
        screen_say_labelled(screen, text_pad_right(key, sizeof "digit_mode" + 1),
                            text ? text : if_null);
    }
}

void view_config(const Screen *screen, const json_t *reply) {
    view_setting_list(screen, field(reply, "config"), "auto");
}
