/* Finding the account that a pupil of a class list has already. A wrong match hands one child's
 * account to another, so an ID or an email address joins two rows only when nothing speaks against
 * it. Brothers and sisters share an address, and two classes may each number their pupils from 1.
 * Whatever is left in doubt is for the teacher to decide. */
#include <string.h>

#include "club/internal.h"
#include "club/school/class_list.h"

/* The accounts that answer to one description. */
typedef struct {
    const Listing *first;
    size_t count;
} Holders;

/* Each ID, address and name is looked up once, however many rows have it. */
struct Matcher {
    Store *store;
    Holders *holders;
    size_t count;
    json_t *indexes;    /* into `holders`, by description */
    json_t *taken;      /* the line of the row that has each account, by the account's id */
    bool has_other_ids; /* most of the list's IDs that the club knows belong to other names */
    bool is_new_class;  /* half of its rows or more have only a name, which is new to the club */
};

/* ---- Looking accounts up ---- */

/* A NULL name or group is any. */
static const char *description_of(const char *key, const char *name, const char *group) {
    return arena_printf("%s\n%s\n%s", key, name ? name_case_key(name) : "\n",
                        group ? text_fold(group) : "\n");
}

static Holders holders_of(const Matcher *matcher, const char *key, const char *name,
                          const char *group) {
    const json_t *index = json_object_get(matcher->indexes, description_of(key, name, group));
    return index ? matcher->holders[json_integer_value(index)] : (Holders){0};
}

static void add_holder(Matcher *matcher, const char *description, const Listing *listing) {
    const json_t *index = json_object_get(matcher->indexes, description);
    if (index) {
        matcher->holders[json_integer_value(index)].count++;
        return;
    }
    field_set(matcher->indexes, description, json_integer((int64_t)matcher->count));
    matcher->holders = arena_grow(matcher->holders, matcher->count, sizeof(Holders));
    matcher->holders[matcher->count++] = (Holders){listing, 1};
}

static const char *group_or_none(const char *group) {
    return group ? group : "";
}

static void add_under_key(Matcher *matcher, const char *key, const Listing *listing) {
    const char *group = group_or_none(listing->player.group);
    add_holder(matcher, description_of(key, NULL, NULL), listing);
    add_holder(matcher, description_of(key, NULL, group), listing);
    add_holder(matcher, description_of(key, listing->name, NULL), listing);
    add_holder(matcher, description_of(key, listing->name, group), listing);
}

/* True only the first time. */
static bool is_new_search(Matcher *matcher, const char *key) {
    bool is_new = !json_object_get(matcher->indexes, key);
    field_set(matcher->indexes, key, json_null());
    return is_new;
}

typedef Listings Search(Store *store, const char *value);

/* Returns the key under which the results are. */
static const char *look_up(Matcher *matcher, const char *key, Search *search, const char *value) {
    Listings all = is_new_search(matcher, key) ? search(matcher->store, value) : (Listings){0};
    for (size_t i = 0; i < all.count; i++)
        add_under_key(matcher, key, &all.items[i]);
    return key;
}

static const char *look_up_id(Matcher *matcher, const char *id) {
    return look_up(matcher, arena_printf("id %s", listing_id_key(id)), store_listings_with_id, id);
}

static const char *look_up_email(Matcher *matcher, const char *email) {
    return look_up(matcher, arena_printf("email %s", text_fold(email)), store_listings_with_email,
                   email);
}

/* Anyone can sign up under any name. An account that came with an import is locked, and one that a
 * teacher has put in a group has been recognised. */
static bool is_self_made(const Listing *known) {
    const Player *player = &known->player;
    return !known->is_listed && !player->locked && (!player->group || player->invitation);
}

/* An account that has another key of this list's kind is most likely a namesake's. */
static bool is_known_as_another(const Listing *known, const Pupil *pupil) {
    return (pupil->id && known->id) || (pupil->email && known->email);
}

static const char *key_of_namesakes(const char *key) {
    return arena_printf("other %s", key);
}

static const char *key_of_self_made(const char *key) {
    return arena_printf("own %s", key);
}

/* Those two kinds are put under keys of their own. */
static const char *look_up_name(Matcher *matcher, const Pupil *pupil) {
    const char *key =
        arena_printf("name %d%d %s", !pupil->id, !pupil->email, name_case_key(pupil->name));
    Listings all = is_new_search(matcher, key) ? store_listings_named(matcher->store, pupil->name)
                                               : (Listings){0};
    for (size_t i = 0; i < all.count; i++) {
        const Listing *known = &all.items[i];
        if (is_known_as_another(known, pupil))
            add_under_key(matcher, key_of_namesakes(key), known);
        else
            add_under_key(matcher, is_self_made(known) ? key_of_self_made(key) : key, known);
    }
    return key;
}

static const char *id_text(Id player) {
    return arena_printf("%lld", (long long)player);
}

void matcher_take(Matcher *matcher, Id player, int64_t line) {
    field_set(matcher->taken, id_text(player), json_integer(line));
}

int64_t matcher_taken_by(const Matcher *matcher, Id player) {
    return json_integer_value(json_object_get(matcher->taken, id_text(player)));
}

/* The first of them, unless another row has it. */
static const Listing *free_holder(const Matcher *matcher, Holders holders) {
    return holders.count && !matcher_taken_by(matcher, holders.first->player.id) ? holders.first
                                                                                 : NULL;
}

Matcher *matcher_for(Store *store, const ClassList *list) {
    Matcher *matcher = arena_alloc(sizeof *matcher);
    *matcher = (Matcher){.store = store,
                         .holders = arena_grow(NULL, 0, sizeof(Holders)),
                         .indexes = json_object(),
                         .taken = json_object()};
    size_t known = 0;
    size_t agreeing = 0;
    size_t unknown_names = 0;
    for (const Pupil *pupil = list->pupils; pupil < list->pupils + list->count; pupil++) {
        const char *key = pupil->id ? look_up_id(matcher, pupil->id) : NULL;
        if (!pupil->id && !pupil->email)
            unknown_names += !holders_of(matcher, look_up_name(matcher, pupil), NULL, NULL).count;
        if (key && holders_of(matcher, key, NULL, NULL).count) {
            known++;
            agreeing += holders_of(matcher, key, pupil->name, NULL).count > 0;
        }
    }
    matcher->has_other_ids = known > 1 && 2 * agreeing <= known;
    matcher->is_new_class = 2 * unknown_names >= list->count;
    return matcher;
}

/* ---- Whether a changed name is the same pupil's ---- */

static const char *first_word_of(const char *name) {
    const char *word = vocabulary_next_word(&(const char *){text_simplify(name)});
    return word ? word : "";
}

static bool has_all_words_of(const char *name, const char *other) {
    const char *wanted = text_simplify(other);
    for (const char *word = NULL; (word = vocabulary_next_word(&wanted));) {
        const char *cursor = text_simplify(name);
        const char *each = NULL;
        while ((each = vocabulary_next_word(&cursor)) && strcmp(each, word) != 0)
            continue;
        if (!each)
            return false;
    }
    return true;
}

static bool are_same(const char *text, const char *other) {
    return text && other && strcmp(text_fold(text), text_fold(other)) == 0;
}

static bool have_other_ids(const Pupil *pupil, const Listing *known) {
    return pupil->id && known->id &&
           strcmp(listing_id_key(pupil->id), listing_id_key(known->id)) != 0;
}

enum { PLACE_DIGITS_MAX = 2 }; /* An ID so short may be only a place in the class. */

/* An address or an ID alone allows a name only to gain or lose words. An ID allows more if the
 * group or the address agrees too: a new surname, or a mended letter. */
static bool is_renamed(const Pupil *pupil, const Listing *known, bool has_same_id) {
    const char *name = pupil->name;
    if (pupil->email && known->email && !are_same(pupil->email, known->email))
        return false;
    bool is_vouched_for = has_same_id && (are_same(pupil->group, known->player.group) ||
                                          are_same(pupil->email, known->email));
    if (has_same_id && !is_vouched_for && strlen(listing_id_key(pupil->id)) <= PLACE_DIGITS_MAX)
        return false;
    bool starts_alike = strcmp(first_word_of(name), first_word_of(known->name)) == 0;
    bool gains_words = has_all_words_of(name, known->name);
    bool loses_words = has_all_words_of(known->name, name);
    if ((gains_words && loses_words) || (starts_alike && (gains_words || loses_words)))
        return true;
    return is_vouched_for &&
           (starts_alike || text_distance(text_simplify(name), text_simplify(known->name)) <= 1);
}

/* ---- Matching ---- */

static Match match_with(const Listing *known, Certainty certainty) {
    return (Match){.certainty = certainty, .listing = *known};
}

static const char *with_group(const char *name, const char *group) {
    return arena_printf("%s (%s)", name, group ? group : _("no group"));
}

typedef enum { SHARES_ID, SHARES_EMAIL, SHARES_NAME, SHARES_NAME_WITH_OWN_ACCOUNT } Shared;

static Match doubt_about(const Pupil *pupil, const Listing *known, Shared shared) {
    const char *row = with_group(pupil->name, pupil->group);
    const char *player = with_group(known->player.name, known->player.group);
    Match match = match_with(known, shared < SHARES_NAME ? MATCH_KEY_ONLY : MATCH_NAME_ONLY);
    switch (shared) {
    case SHARES_ID:
        match.doubt =
            arena_printf(_("%s has the same ID as %s, who is here already."), row, player);
        break;
    case SHARES_EMAIL:
        match.doubt = arena_printf(_("%s has the same email address as %s, who is here already."),
                                   row, player);
        break;
    case SHARES_NAME:
        match.doubt =
            arena_printf(_("%s has the same name as %s, who is here already."), row, player);
        break;
    case SHARES_NAME_WITH_OWN_ACCOUNT:
        match.doubt = arena_printf(
            _("%s has the same name as %s, an account that someone made for themselves."), row,
            player);
        break;
    }
    return match;
}

static Match match_by_key(const Matcher *matcher, const Pupil *pupil, const char *key,
                          Shared shared) {
    const char *group = group_or_none(pupil->group);
    const Listing *known = free_holder(matcher, holders_of(matcher, key, pupil->name, group));
    if (known && !have_other_ids(pupil, known))
        return match_with(known, MATCH_SURE);
    bool is_trusted = shared != SHARES_ID || !matcher->has_other_ids;
    Holders named = holders_of(matcher, key, pupil->name, NULL);
    if ((known = free_holder(matcher, named)))
        return is_trusted && named.count == 1 && !have_other_ids(pupil, known)
                   ? match_with(known, MATCH_LIKELY)
                   : doubt_about(pupil, known, shared);

    Holders all = holders_of(matcher, key, NULL, group);
    all = all.count ? all : holders_of(matcher, key, NULL, NULL);
    if (!(known = free_holder(matcher, all)) || have_other_ids(pupil, known))
        return (Match){0};
    bool has_accounts_name = are_same(pupil->name, known->player.name);
    return has_accounts_name ||
                   (is_trusted && all.count == 1 && is_renamed(pupil, known, shared == SHARES_ID))
               ? match_with(known, MATCH_LIKELY)
               : doubt_about(pupil, known, shared);
}

/* One export may have "Maria Garcia" where another had "María García". */
static const Listing *holder_but_for_accents(Matcher *matcher, const Pupil *pupil) {
    Player player;
    if (!store_player_but_for_accents(matcher->store, pupil->name, &player))
        return NULL;
    Pupil respelt = *pupil;
    respelt.name = player.name;
    return free_holder(matcher, holders_of(matcher, look_up_name(matcher, &respelt), NULL,
                                           group_or_none(pupil->group)));
}

static Match match_by_name(Matcher *matcher, const Pupil *pupil, Error *error) {
    const char *key = look_up_name(matcher, pupil);
    Holders in_group = holders_of(matcher, key, NULL, group_or_none(pupil->group));
    Holders named = in_group.count ? in_group : holders_of(matcher, key, NULL, NULL);
    if (named.count > 1) {
        error_set(error, ERR_BAD_FILE,
                  _("Several players are listed as %s. Add a column of IDs or emails."),
                  pupil->name);
        return (Match){0};
    }
    /* Two rows with nothing but one name to go by must meet, so that the second is refused. */
    bool has_key = pupil->id || pupil->email;
    const Listing *known = has_key ? free_holder(matcher, named) : named.first;
    bool moves = known && pupil->group && known->player.group && !in_group.count;
    if (known && (has_key ? !in_group.count : moves && matcher->is_new_class))
        return doubt_about(pupil, known, SHARES_NAME);
    if (known)
        return match_with(known, in_group.count ? MATCH_SURE : MATCH_LIKELY);
    if ((known = holder_but_for_accents(matcher, pupil)))
        return doubt_about(pupil, known, SHARES_NAME);
    /* The school may have given its pupils new IDs. */
    if (pupil->group && (known = free_holder(matcher, holders_of(matcher, key_of_namesakes(key),
                                                                 NULL, pupil->group))))
        return doubt_about(pupil, known, SHARES_NAME);
    known = free_holder(matcher, holders_of(matcher, key_of_self_made(key), NULL, NULL));
    return known ? doubt_about(pupil, known, SHARES_NAME_WITH_OWN_ACCOUNT) : (Match){0};
}

static Match better_of(Match match, Match other) {
    return other.certainty > match.certainty ? other : match;
}

Match matcher_find(Matcher *matcher, const Pupil *pupil, Error *error) {
    Match match = {0};
    if (pupil->id)
        match = match_by_key(matcher, pupil, look_up_id(matcher, pupil->id), SHARES_ID);
    if (pupil->email && match.certainty < MATCH_SURE)
        match = better_of(match, match_by_key(matcher, pupil, look_up_email(matcher, pupil->email),
                                              SHARES_EMAIL));
    if (match.certainty >= MATCH_LIKELY)
        return match;
    return better_of(match_by_name(matcher, pupil, error), match);
}
