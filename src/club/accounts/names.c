#include "club/accounts/names.h"

#include <ctype.h>
#include <string.h>

#include "club/frame/state.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"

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
