#include "club/school/roster/enrolment.h"

#include <string.h>

#include "club/accounts/names.h"
#include "club/frame/state.h"
#include "club/school/roster/vocabulary.h"
#include "club/school/staff.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/text/i18n.h"
#include "mastermind/base/text/text.h"
#include "mastermind/store/school/listings.h"

typedef struct {
    Request *request;
    ClassList *list;
    Error error;   /* of the row in hand. The request's own would stop the store */
    json_t *rows;  /* by line */
    json_t *lines; /* on which each account was met, by its id */
} Enrolment;

static bool is_same(const char *text, const char *other) {
    return text && other ? strcmp(text_fold(text), text_fold(other)) == 0 : text == other;
}

static const char *group_text(const char *group) {
    return group ? group : _("no group");
}

/* Two lists may each number their pupils from 1. */
static bool may_be_same_pupil(Enrolment *enrolment, const Pupil *pupil, const Listing *known) {
    return vocabulary_share_a_word(pupil->name, known->name) ||
           is_same(pupil->group, known->player.group) ||
           REFUSE(&enrolment->error, ERR_BAD_FILE,
                  _("The ID %s belongs to %s (%s). If this is another pupil, give them another ID, "
                    "or remove that column."),
                  text_excerpt(pupil->id ? pupil->id : pupil->email), known->player.name,
                  group_text(known->player.group));
}

/* Brothers and sisters may share an email address, so beside an ID it counts only with the name. */
static bool find_by_key(Enrolment *enrolment, const Pupil *pupil, Listing *found) {
    Store *store = enrolment->request->store;
    if (pupil->id && store_listing_with_id(store, pupil->id, found))
        return may_be_same_pupil(enrolment, pupil, found);
    Listings all = pupil->email ? store_listings_with_email(store, pupil->email) : (Listings){0};
    for (size_t i = 0; i < all.count; i++) {
        *found = all.items[i];
        if (is_same(found->name, pupil->name) || (all.count == 1 && !(pupil->id && found->id)))
            return may_be_same_pupil(enrolment, pupil, found);
    }
    return false;
}

/* An account that this list's kind of key has told apart is a namesake's. */
static bool is_known_as_another(const Listing *listing, const Pupil *pupil) {
    return (pupil->id && listing->id) || (pupil->email && listing->email);
}

typedef enum { IN_SAME_GROUP, IN_ANY_GROUP } Reach;

static bool find_by_name(Enrolment *enrolment, const Pupil *pupil, Reach reach, Listing *found) {
    Listings all = store_listings_named(enrolment->request->store, pupil->name);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (!is_known_as_another(&all.items[i], pupil) &&
            (reach == IN_ANY_GROUP || is_same(all.items[i].player.group, pupil->group)) && !count++)
            *found = all.items[i];
    }
    if (count > 1)
        return REFUSE(&enrolment->error, ERR_BAD_FILE,
                      _("Several players are listed as %s. Add a column of IDs or emails."),
                      pupil->name);
    if (count && reach == IN_ANY_GROUP && (pupil->id || pupil->email))
        return REFUSE(&enrolment->error, ERR_BAD_FILE,
                      _("There is already a player called %s, with no ID, whose group is not this "
                        "row's (%s, not %s). If they are one pupil, move the player to this group "
                        "first; if they are two, rename the player."),
                      found->player.name, group_text(found->player.group),
                      group_text(pupil->group));
    return count == 1;
}

static bool is_free(Request *request, const char *name, Id player) {
    Player holder;
    return name_check(name, &(Error){0}) &&
           !(store_player_logging_in_as(request->store, name, &holder) && holder.id != player) &&
           !store_player_looking_like(request->store, name, player, &holder);
}

/* A namesake is told apart by their group, or else by a number. */
static const char *free_name(Request *request, const Pupil *pupil, Id player) {
    const char *name = pupil->name;
    if (pupil->group && !is_free(request, name, player))
        name = arena_printf("%s %s", pupil->name, pupil->group);
    const char *stem =
        text_squeeze(arena_copy_bytes(pupil->name, text_fitting(pupil->name, NAME_LENGTH_MAX - 8)));
    for (int number = 2; !is_free(request, name, player) && !failed(request->error); number++)
        name = arena_printf("%s %d", stem, number);
    return name;
}

static bool may_touch(Enrolment *enrolment, const Player *player) {
    const json_t *earlier =
        json_object_get(enrolment->lines, arena_printf("%lld", (long long)player->id));
    if (earlier)
        class_list_refuse_twice(&enrolment->error, json_integer_value(earlier));
    return !earlier && staff_may_change(enrolment->request, player, &enrolment->error);
}

/* A name that the teacher has changed stays so, until the list's own changes. */
static void bring_up_to_date(Request *request, const Pupil *pupil, Listing *listing, json_t *row) {
    Player *player = &listing->player;
    bool is_renamed =
        player->id && (pupil->id || pupil->email) && !is_same(listing->name, pupil->name);
    if (is_renamed)
        store_add_former_name(request->store, player->id, player->name);
    field_set(row, "renamed_from", is_renamed ? json_text(player->name) : NULL);
    if (!player->id || is_renamed)
        player->name = free_name(request, pupil, player->id);

    bool is_moved = pupil->group && player->group && !is_same(pupil->group, player->group);
    field_set(row, "moved_from", is_moved ? json_text(player->group) : NULL);
    if (pupil->group)
        player->group = store_group_as_first_written(request->store, pupil->group);
    listing->name = pupil->name;
    listing->surname = pupil->surname ? pupil->surname : listing->surname;
    listing->id = pupil->id ? pupil->id : listing->id;
    listing->email = pupil->email ? pupil->email : listing->email;
}

/* `listing` has no player's id for a new pupil. One who came with an import counts as new too. */
static void enrol(Enrolment *enrolment, const Pupil *pupil, Listing *listing, const char *hash) {
    Request *request = enrolment->request;
    Player *player = &listing->player;
    json_t *row =
        json_pack("{s:n, s:n, s:n, s:b}", "player", "password", "group", "created", player->locked);
    bring_up_to_date(request, pupil, listing, row);
    if (player->locked && hash) {
        player->password_hash = hash;
        player->locked = false;
    }
    if (!player->login)
        player->login =
            names_make_login(request, player->id, pupil->login, pupil->name, pupil->surname);
    if (player->id)
        store_save_player(request->store, player);
    else
        store_add_player(request->store, player);
    store_save_listing(request->store, listing);

    field_set(row, "player", json_text(player->name));
    field_set(row, "password", field_bool(row, "created") ? json_text(pupil->password) : NULL);
    field_set(field_set(row, "group", json_text(player->group)), "login", json_text(player->login));
    field_set(row, "line", json_integer(pupil->line));
    field_set(enrolment->lines, arena_printf("%lld", (long long)player->id),
              json_integer(pupil->line));
    json_array_set(enrolment->rows, (size_t)(pupil - enrolment->list->pupils), row);
}

/* One who only looks like another player is no namesake, but a slip of the keyboard. */
static void refuse_look_alike(Enrolment *enrolment, const Pupil *pupil) {
    Request quiet = *enrolment->request;
    quiet.error = &enrolment->error;
    Player holder;
    if (store_player_looking_like(quiet.store, pupil->name, 0, &holder) &&
        strcmp(name_case_key(holder.name), name_case_key(pupil->name)) != 0)
        names_check_free(&quiet, pupil->name, 0);
}

/* Returns whether the pupil has been dealt with, for good or ill. */
static bool try_to_enrol(Enrolment *enrolment, const Pupil *pupil, Reach reach, const char *hash) {
    Listing listing;
    Error *error = &enrolment->error;
    bool is_found = find_by_key(enrolment, pupil, &listing) ||
                    (!failed(error) && find_by_name(enrolment, pupil, reach, &listing));
    if (!is_found && !failed(error) && reach == IN_SAME_GROUP)
        return false;
    if (!is_found) {
        listing = (Listing){.player.locked = true};
        refuse_look_alike(enrolment, pupil);
    }
    if (!failed(error) && (!is_found || may_touch(enrolment, &listing.player)))
        enrol(enrolment, pupil, &listing, hash);
    class_list_blame(enrolment->list, pupil->line, error);
    return true;
}

/* Those who are surely an account's take it first, so that a namesake above them cannot. */
json_t *enrolment_of(Request *request, ClassList *list, const char *const hashes[]) {
    Enrolment enrolment = {
        .request = request, .list = list, .rows = json_array(), .lines = json_object()};
    bool *is_done = arena_alloc(list->count * sizeof *is_done);
    for (size_t i = 0; i < list->count; i++)
        json_array_append(enrolment.rows, json_null());
    for (Reach reach = IN_SAME_GROUP; reach <= IN_ANY_GROUP; reach++)
        for (size_t i = 0; i < list->count && !failed(request->error); i++)
            is_done[i] = is_done[i] || try_to_enrol(&enrolment, &list->pupils[i], reach,
                                                    hashes ? hashes[i] : NULL);
    return enrolment.rows;
}
