/* Accounts: making one, logging in to it, and its settings. */
#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "club/internal.h"

/* ---- Names ---- */

bool names_refuse_look_alike(Error *error, const char *name, const char *holder) {
    int32_t letter = name_lookalike_letter(name);
    return REFUSE(error, ERR_NAME_TAKEN,
                  _("%s looks the same as the player %s: they differ only by a letter of another "
                    "alphabet (U+%04X). Choose another name."),
                  name, holder, (unsigned)(letter ? letter : name_lookalike_letter(holder)));
}

bool names_check_free(Request *request, const char *name, Id player) {
    Player holder = {0};
    bool is_name = store_player_named(request->store, name, &holder);
    bool held = is_name || store_player_logging_in_as(request->store, name, &holder);
    if (held && holder.id != player)
        return REFUSE(request->error, ERR_NAME_TAKEN,
                      _("The name %s is taken. Log in if it is yours, or choose another."),
                      is_name ? holder.name : name);
    if (held || !store_player_looking_like(request->store, name, player, &holder))
        return true;
    return names_refuse_look_alike(request->error, name, holder.name);
}

enum { LOGIN_LENGTH_MAX = 20, MADE_UP_LENGTH_MAX = 10, SHORTEST_SURNAME = 4 };

bool names_login_is_free(Request *request, const char *login, Id player) {
    Player holder;
    return name_check(login, &(Error){0}) && text_length(login) <= LOGIN_LENGTH_MAX &&
           !(store_player_logging_in_as(request->store, login, &holder) && holder.id != player);
}

bool names_check_login(Request *request, const char *login, Id player) {
    if (!name_check(login, request->error))
        return false;
    if (text_length(login) > LOGIN_LENGTH_MAX)
        return REFUSE(request->error, ERR_BAD_NAME, _("A login name has at most %d characters."),
                      LOGIN_LENGTH_MAX);
    return names_login_is_free(request, login, player) ||
           REFUSE(request->error, ERR_NAME_TAKEN, _("Another player logs in as %s."), login);
}

/* In small letters with no accents, up to the first word of `least` letters: "delatorre". */
static const char *start_of(const char *name, size_t least) {
    char *letters = arena_copy(name_order_key(name));
    char *out = letters;
    const char *word = letters;
    for (const char *in = letters; *in && !(*in == ' ' && (size_t)(out - word) >= least); in++) {
        if (*in == ' ')
            word = out;
        else if (isalnum((unsigned char)*in) || (unsigned char)*in > 0x7F)
            *out++ = *in;
    }
    *out = '\0';
    return letters;
}

const char *names_make_up_login(const char *name, const char *surname) {
    if (!surname || strcmp(surname, name) == 0)
        surname = strchr(name, ' ');
    const char *first = start_of(name, 1);
    const char *login = surname ? arena_printf("%.*s%s", (int)text_fitting(first, 1), first,
                                               start_of(surname, SHORTEST_SURNAME))
                                : first;
    login = arena_copy_bytes(login, text_fitting(login, MADE_UP_LENGTH_MAX));
    return name_check(login, &(Error){0}) ? login : "pupil";
}

/* ---- The first teacher's invitation ---- */

enum { KEY_DIGITS = 32 };

static bool first_teacher_check(Request *request, const char *key) {
    const char *hash = request->settings.invitation_hash;
    return (key && hash && strcmp(hash, password_digest_of_key(key)) == 0 &&
            !store_teacher_count(request->store)) ||
           REFUSE(request->error, ERR_FORBIDDEN,
                  _("That link has been used or replaced, or was not copied whole."));
}

/* Makes a teacher of the player who is logged in, and ends the invitation. */
static void first_teacher_appoint(Request *request) {
    Settings settings = request->settings;
    settings.invitation_hash = NULL;
    action_save_settings(request, &settings);
    request->me.teacher = true;
    store_remove_blocks_on(request->store, request->me.id);
    auth_save_me(request);
    staff_log_about(request, "teacher", &request->me, NULL);
}

/* A new one, in place of any other. Returns its key, or NULL if the club has a teacher. */
static const char *first_teacher_renew_key(Request *request, Settings *settings) {
    const char *key =
        store_teacher_count(request->store) ? NULL : password_draw_key(request, KEY_DIGITS);
    settings->invitation_hash = key ? password_digest_of_key(key) : NULL;
    return key;
}

/* ---- Appointing teachers ---- */

json_t *club_appoint(Request *request, const char *name, bool teacher) {
    if (!auth_require_role(request, ROLE_OWNER))
        return NULL;
    Player player;
    action_begin_write(request);
    if (lookup_named_player(request, name, &player)) {
        player.teacher = teacher;
        if (teacher)
            store_remove_blocks_on(request->store, player.id);
        staff_log_about(request, "teacher", &player, teacher ? NULL : "off");
        store_save_player(request->store, &player);
        Settings settings = request->settings;
        settings.invitation_hash = NULL;
        action_save_settings(request, &settings);
    }
    return action_finish(request,
                         json_pack("{s:s, s:b}", "player", player.name, "teacher", teacher));
}

const char *club_note_server_start(Request *request, const char *address) {
    if (!auth_require_role(request, ROLE_OWNER))
        return NULL;
    action_begin_write(request);
    Settings settings = request->settings;
    settings.served_at = address;
    const char *key = first_teacher_renew_key(request, &settings);
    action_save_settings(request, &settings);
    return action_end(request) ? key : NULL;
}

/* ---- Registering and logging in ---- */

json_t *account_reply(const Request *request) {
    const Player *me = &request->me;
    return json_pack("{s:s?, s:b}", "player", me->nickname ? me->nickname : me->name, "guest",
                     me->guest);
}

static bool may_register(Request *request, const char *name) {
    if (auth_is_shut_out(request) && !request->settings.signup_open)
        return REFUSE(request->error, ERR_CLOSED,
                      _("Sign-up is closed. Ask the club's owner for an account."));
    if (!names_check_free(request, name, 0))
        return false;
    if (!request->settings.signup_open && request->session->role == ROLE_OWNER)
        return REFUSE_WITH(request->error, ERR_CLOSED, way_out(WAY_OPEN_SIGNUP, 0),
                           _("Nobody here has that name, and sign-up is closed."));
    if (!request->settings.signup_open)
        return REFUSE(request->error, ERR_CLOSED,
                      _("Nobody here has that name, and sign-up is closed. Ask the club's owner "
                        "for an account."));
    return true;
}

bool club_may_register(Request *request, const char *name) {
    action_drop_stale_session(request);
    action_begin_read(request);
    if (name_check(name, request->error))
        may_register(request, name);
    return action_end(request);
}

/* An invitation lets its holder in even while sign-up is closed. */
static bool may_join(Request *request, NewAccount asked, Invitation *invitation) {
    *invitation = (Invitation){0};
    if (!name_check(asked.name, request->error))
        return false;
    if (!asked.invitation)
        return may_register(request, asked.name);
    if (argument_text(request->error, asked.invitation) &&
        !invitation_find(request, asked.invitation, invitation))
        first_teacher_check(request, asked.invitation);
    return !failed(request->error) && names_check_free(request, asked.name, 0);
}

json_t *club_register(Request *request, NewAccount asked) {
    Invitation invitation;
    action_drop_stale_session(request);
    action_begin_read(request);
    may_join(request, asked, &invitation);
    if (!action_end(request) ||
        !password_check_new(request, asked.password, !request->rules.passwords_optional))
        return NULL;
    Player player = {.name = asked.name,
                     .password_hash = password_to_hash(request, 0, asked.password),
                     .bot = asked.bot};
    action_begin_write(request);
    if (may_join(request, asked, &invitation)) {
        if (request->me.guest) {
            guest_become_account(request, &player);
        } else {
            store_add_player(request->store, &player);
            auth_set_player(request, &player);
        }
        if (invitation.id)
            invitation_use(request, &invitation);
        else if (asked.invitation)
            first_teacher_appoint(request);
        store_note_membership(request->store, request->me.id, request->now);
    }
    return action_finish(request, account_reply(request));
}

json_t *club_login(Request *request, const char *name, const char *password) {
    Player player;
    action_drop_stale_session(request);
    if (!password_authenticate(request, name, password, &player))
        return NULL;
    if (request->session->is_guest)
        action_begin_write(request);
    else
        action_begin_read(request);
    if (request->me.guest)
        guest_join_account(request, player.id);
    auth_set_player(request, &player);
    return action_finish(request, account_reply(request));
}

json_t *club_login_by_invitation(Request *request, const char *name, const char *password,
                                 const char *invitation) {
    action_drop_stale_session(request);
    action_begin_read(request);
    first_teacher_check(request, invitation);
    Session before = *request->session;
    if (!action_end(request) || !club_login(request, name, password))
        return NULL;
    action_begin_write(request);
    if (auth_require_login(request) && first_teacher_check(request, invitation))
        first_teacher_appoint(request);
    if (action_end(request))
        return account_reply(request);
    *request->session = before;
    return NULL;
}

json_t *club_whoami(Request *request) {
    action_begin_read(request);
    auth_require_login(request);
    return action_finish(request, account_reply(request));
}

json_t *club_logout(Request *request) {
    json_t *reply = club_whoami(request);
    if (reply)
        auth_set_player(request, NULL);
    return reply;
}

json_t *club_change_password(Request *request, const char *old_password, const char *new_password) {
    if (!club_whoami(request) || !auth_require_account(request))
        return NULL;
    Player player = request->me;
    if (!password_verify(request, &player, old_password))
        return REFUSE_NULL_WITH(request->error, ERR_BAD_LOGIN, way_out(WAY_ASK_FOR_RESET, 0),
                                _("That is not your password."));
    if (!password_check_new(request, new_password, !request->rules.passwords_optional))
        return NULL;
    const char *hash = password_to_hash(request, player.id, new_password);
    action_begin_write(request);
    if (auth_require_login(request)) {
        request->me.password_hash = hash;
        auth_save_me(request);
    }
    return action_finish(request,
                         field_set(account_reply(request), "has_password", json_boolean(hash)));
}

AccountKind club_account_kind(Request *request, const char *name) {
    Player player;
    if (!name)
        return ACCOUNT_NONE;
    action_drop_stale_session(request);
    action_begin_read(request);
    bool found = store_player_logging_in_as(request->store, name, &player);
    if (found && player.locked)
        store_player_with_login(request->store, name, &player);
    bool must_not_tell = auth_is_shut_out(request) && !request->settings.signup_open;
    action_end(request);
    if (must_not_tell)
        return ACCOUNT_WITH_PASSWORD;
    if (!found)
        return ACCOUNT_NONE;
    if (player.locked)
        return ACCOUNT_LOCKED;
    return player.password_hash ? ACCOUNT_WITH_PASSWORD : ACCOUNT_OPEN;
}

/* ---- A player's settings ---- */

static bool set_digit_mode(Request *request, const char *value) {
    size_t mode = 0;
    if (!argument_keyword(request->error, value, KEYWORDS(DIGIT_MODE_NAMES), &mode))
        return false;
    request->me.random_digits = mode == DIGITS_RANDOM;
    return true;
}

static bool set_language(Request *request, const char *value) {
    request->me.lang = language_find(value);
    return request->me.lang || strcasecmp(value, CONFIG_AUTO) == 0 ||
           argument_refuse_keyword(request->error, value, keywords_for_config(CONFIG_LANG));
}

static bool set_theme(Request *request, const char *value) {
    static const char *const OTHER_SPELLINGS[] = {"colorblind", "colour-blind", "color-blind"};
    size_t theme = 0;
    request->me.theme = NULL;
    if (strcasecmp(value, CONFIG_AUTO) == 0)
        return true;
    if (text_find(value, OTHER_SPELLINGS, COUNT(OTHER_SPELLINGS), &theme))
        theme = THEME_COLOURBLIND;
    else if (!argument_keyword(request->error, value, keywords_for_config(CONFIG_THEME), &theme))
        return false;
    request->me.theme = THEME_NAMES[theme];
    return true;
}

static bool set(Request *request, const char *name, const char *value) {
    static const char *const PARTS_OF_A_BOARD[] = {"pegs", "colours", "colors", "tries"};
    size_t key = 0;
    if (text_find(name, PARTS_OF_A_BOARD, COUNT(PARTS_OF_A_BOARD), &key))
        return REFUSE(
            request->error, ERR_USAGE,
            _("That is part of the board. Type setup to choose one, or config board 5x8/12."));
    if (!argument_keyword(request->error, name, KEYWORDS(CONFIG_KEYS), &key) ||
        !argument_text(request->error, value))
        return false;
    switch (key) {
    case CONFIG_BOARD:
        request->session->board_played = (Board){0};
        return argument_board(request->error, value, &request->me.board);
    case CONFIG_DIGIT_MODE: return set_digit_mode(request, value);
    case CONFIG_LANG: return set_language(request, value);
    default: return set_theme(request, value);
    }
}

static json_t *config_to_json(const Request *request) {
    const Session *session = request->session;
    DigitMode mode = request->me.random_digits ? DIGITS_RANDOM : DIGITS_STANDARD;
    json_t *config = json_object();
    field_set(config, CONFIG_KEYS[CONFIG_BOARD], json_text(board_text(session->board).text));
    field_set(config, CONFIG_KEYS[CONFIG_DIGIT_MODE], json_text(DIGIT_MODE_NAMES[mode]));
    field_set(config, CONFIG_KEYS[CONFIG_LANG], json_text(session->lang));
    return field_set(config, CONFIG_KEYS[CONFIG_THEME],
                     json_text(session->theme_chosen ? THEME_NAMES[session->theme] : CONFIG_AUTO));
}

json_t *club_config(Request *request, const char *key, const char *value) {
    if (key)
        action_begin_write(request);
    else
        action_begin_read(request);
    if (auth_require_login(request) && key && set(request, key, value))
        auth_save_me(request);
    return action_finish(request, field_wrap("config", config_to_json(request)));
}

/* ---- What a front end greets with ---- */

json_t *club_info(Request *request) {
    action_begin_read(request);
    Settings settings = request->settings;
    Player last = {0};
    if (request->session->role == ROLE_OWNER) {
        store_player(request->store, settings.last_player, &last);
        settings.idle_minutes = 0;
    }
    json_t *info = json_pack("{s:i, s:s, s:s?, s:b, s:s?, s:I}", "password_length",
                             PASSWORD_LENGTH_MIN, "zone", settings.zone, "title", settings.title,
                             "signup_open", settings.signup_open, "last_name", last.name,
                             "idle_minutes", (json_int_t)settings.idle_minutes);
    bool is_staff = request->session->role >= ROLE_TEACHER;
    field_set(info, "now", json_integer(request->now));
    field_set(info, "backed_up",
              is_staff && settings.backed_up ? json_moment(settings.backed_up) : NULL);
    field_set(info, "tag", json_text(settings.tag));
    field_set(info, "lang", json_text(settings.lang));
    field_set(info, "address", json_text(settings_address(&settings)));
    field_set(info, "address_is_set", json_boolean(settings.address));
    field_set(info, "can_play",
              json_boolean(request->session->player || guests_are_welcome(request)));
    field_set(info, "admitted", json_boolean(!auth_is_shut_out(request)));
    field_set(info, "expects_newcomers",
              json_boolean(settings_expect_newcomers(&request->settings)));
    field_set(info, "has_coach", json_boolean(settings.coach || is_staff));
    return action_finish(request,
                         field_set(info, "sets_challenges",
                                   json_boolean(settings.anyone_sets_challenges || is_staff)));
}

void club_remember_name(Request *request) {
    if (request->session->role != ROLE_OWNER || request->session->is_guest)
        return;
    action_begin_write_unless_busy(request);
    Settings settings = request->settings;
    settings.last_player = request->me.id;
    action_save_settings(request, &settings);
    action_end(request);
}

json_t *club_player_names(Request *request, const char *prefix) {
    if (!argument_text(request->error, prefix))
        return NULL;
    action_begin_read(request);
    return action_finish(request, auth_is_shut_out(request)
                                      ? json_array()
                                      : store_player_names(request->store, prefix));
}

json_t *club_line_history(Request *request) {
    action_begin_read(request);
    return action_finish(request, store_line_history(request->store, request->me.id));
}

void club_save_line_history(Request *request, const json_t *lines) {
    FOR_EACH_JSON (line, lines)
        argument_text(request->error, json_string_value(line));
    if (!json_is_array(lines))
        argument_refuse_missing(request->error);
    action_begin_write(request);
    if (auth_require_login(request))
        store_save_line_history(request->store, request->me.id, lines);
    action_end(request);
}
