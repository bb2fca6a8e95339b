#include "club/accounts/names.h"

#include "club/frame/state.h"
#include "mastermind/base/text/i18n.h"

bool names_check_free(Request *request, const char *name, Id player) {
    Player holder = {0};
    bool held = store_player_named(request->store, name, &holder);
    if (held && holder.id != player)
        return REFUSE(request->error, ERR_NAME_TAKEN,
                      _("The name %s is taken. Log in if it is yours, or choose another."),
                      holder.name);
    if (held || !store_player_looking_like(request->store, name, player, &holder))
        return true;
    int32_t letter = name_lookalike_letter(name);
    return REFUSE(request->error, ERR_NAME_TAKEN,
                  _("%s looks the same as the player %s: they differ only by a letter of another "
                    "alphabet (U+%04X). Choose another name."),
                  name, holder.name,
                  (unsigned)(letter ? letter : name_lookalike_letter(holder.name)));
}
