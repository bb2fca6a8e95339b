/* Making a class's accounts from its list. Each pupil is matched with the account that they
 * have, or given a new one. All of them are, or none. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "club/internal.h"
#include "club/maintenance/maintenance.h"
#include "club/school/class_list.h"

/* ---- Giving each pupil an account ---- */

/* The accounts that answer to one description. */
typedef struct {
    Listing first;
    size_t count;
} Matches;

/* Nothing is written until all rows are settled, and in a preview not then. So what earlier rows
 * have taken is noted here, and not looked for in the store. Each name and address is looked up
 * once, however many rows have it. */
typedef struct {
    Request *request;
    ClassList *list;
    Listing *settled; /* for each pupil, as they are to be stored */
    Error error;      /* of the row in hand. The request's own would stop the store */
    json_t *rows;     /* by line */
    json_t *lines;    /* on which each account was met, by its id; and each listed name */
    json_t *taken;    /* the names that rows have been given, by each key that must be unique */
    json_t *numbers;  /* the last that was added to each name, to tell it apart */
    json_t *groups;   /* as they were first written */
    Matches *matches;
    size_t match_count;
    json_t *match_indexes; /* by description */
} Enrolment;

/* The pointer lasts until the next call. */
static Matches *matches_for(Enrolment *enrolment, const char *description) {
    const json_t *index = json_object_get(enrolment->match_indexes, description);
    if (index)
        return &enrolment->matches[json_integer_value(index)];
    field_set(enrolment->match_indexes, description, json_integer((int64_t)enrolment->match_count));
    enrolment->matches = arena_grow(enrolment->matches, enrolment->match_count, sizeof(Matches));
    enrolment->matches[enrolment->match_count] = (Matches){0};
    return &enrolment->matches[enrolment->match_count++];
}

static Matches known_matches(Enrolment *enrolment, const char *description) {
    return json_object_get(enrolment->match_indexes, description)
               ? *matches_for(enrolment, description)
               : (Matches){0};
}

static void add_match(Enrolment *enrolment, const char *description, const Listing *listing) {
    Matches *matches = matches_for(enrolment, description);
    if (!matches->count++)
        matches->first = *listing;
}

/* True only the first time. */
static bool is_new_search(Enrolment *enrolment, const char *description) {
    bool is_new = !json_object_get(enrolment->match_indexes, description);
    matches_for(enrolment, description);
    return is_new;
}

static const char *id_text(const Player *player) {
    return arena_printf("%lld", (long long)player->id);
}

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
    if (!pupil->email)
        return false;
    const char *email = arena_printf("email %s", text_fold(pupil->email));
    Listings all = is_new_search(enrolment, email) ? store_listings_with_email(store, pupil->email)
                                                   : (Listings){0};
    for (size_t i = 0; i < all.count; i++) {
        add_match(enrolment, email, &all.items[i]);
        add_match(enrolment, arena_printf("%s\n%s", email, text_fold(all.items[i].name)),
                  &all.items[i]);
    }
    Matches named = known_matches(enrolment, arena_printf("%s\n%s", email, text_fold(pupil->name)));
    Matches any = known_matches(enrolment, email);
    *found = named.count ? named.first : any.first;
    if (pupil->id &&
        found->id) /* The two IDs differ, or the first search would have found this one. */
        return false;
    return (named.count || any.count == 1) && may_be_same_pupil(enrolment, pupil, found);
}

/* An account that this list's kind of key has told apart is a namesake's. */
static bool is_known_as_another(const Listing *listing, const Pupil *pupil) {
    return (pupil->id && listing->id) || (pupil->email && listing->email);
}

typedef enum { IN_SAME_GROUP, IN_ANY_GROUP } Reach;

/* An account that an earlier row has taken has that row's keys by now. */
static bool find_by_name(Enrolment *enrolment, const Pupil *pupil, Reach reach, Listing *found) {
    const char *name =
        arena_printf("name %d%d %s", !pupil->id, !pupil->email, name_case_key(pupil->name));
    Listings all = is_new_search(enrolment, name)
                       ? store_listings_named(enrolment->request->store, pupil->name)
                       : (Listings){0};
    for (const Listing *listing = all.items; all.count-- > 0; listing++) {
        if (is_known_as_another(listing, pupil))
            continue;
        add_match(enrolment, name, listing);
        add_match(enrolment,
                  arena_printf("%s\n%s", name,
                               text_fold(listing->player.group ? listing->player.group : "")),
                  listing);
    }
    const char *in_group =
        arena_printf("%s\n%s", name, text_fold(pupil->group ? pupil->group : ""));
    Matches matches = known_matches(enrolment, reach == IN_ANY_GROUP ? name : in_group);
    *found = matches.first;
    bool is_taken =
        (pupil->id || pupil->email) && json_object_get(enrolment->lines, id_text(&found->player));
    size_t count = matches.count == 1 && is_taken ? 0 : matches.count;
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

static bool is_taken_by_earlier_row(const Enrolment *enrolment, const char *name) {
    return json_object_get(enrolment->taken, name_key(name)) ||
           json_object_get(enrolment->taken, name_case_key(name));
}

static const char *look_of(const char *name) {
    return arena_printf("\n%s", name_look_key(name));
}

static void take_name(Enrolment *enrolment, const char *name) {
    field_set(enrolment->taken, name_key(name), json_true());
    field_set(enrolment->taken, name_case_key(name), json_true());
}

static bool is_free_name(const Enrolment *enrolment, const char *name, Id player) {
    Store *store = enrolment->request->store;
    ArenaMark mark = arena_mark();
    Player holder;
    bool is_free = name_check(name, &(Error){0}) && !is_taken_by_earlier_row(enrolment, name) &&
                   !json_object_get(enrolment->taken, look_of(name)) &&
                   !(store_player_logging_in_as(store, name, &holder) && holder.id != player) &&
                   !store_player_looking_like(store, name, player, &holder);
    arena_release(mark);
    return is_free || failed(enrolment->request->error);
}

/* The stem with a number that no earlier row has tried. */
static const char *numbered(Enrolment *enrolment, const char *stem) {
    int64_t number =
        MAX(json_integer_value(json_object_get(enrolment->numbers, text_fold(stem))), 1) + 1;
    field_set(enrolment->numbers, text_fold(stem), json_integer(number));
    return arena_printf("%s%lld", stem, (long long)number);
}

/* A namesake is told apart by their group, or else by a number. */
static const char *take_free_name(Enrolment *enrolment, const Pupil *pupil, Id player) {
    const char *name = pupil->name;
    if (pupil->group && !is_free_name(enrolment, name, player))
        name = arena_printf("%s %s", pupil->name, pupil->group);
    const char *stem =
        text_squeeze(arena_copy_bytes(pupil->name, text_fitting(pupil->name, NAME_LENGTH_MAX - 8)));
    while (!is_free_name(enrolment, name, player))
        name = numbered(enrolment, arena_printf("%s ", stem));
    take_name(enrolment, name);
    field_set(enrolment->taken, look_of(name), json_string(name));
    return name;
}

/* A pupil's login name may be the same as their own name. */
static bool is_free_login(const Enrolment *enrolment, const char *login, const Player *player) {
    bool is_own_name = strcmp(name_key(login), name_key(player->name)) == 0;
    return failed(enrolment->request->error) ||
           (names_login_is_free(enrolment->request, login, player->id) &&
            (is_own_name || !is_taken_by_earlier_row(enrolment, login)));
}

/* The list's own, or the start of it if it is an email address; or else one that is made up. */
static const char *take_free_login(Enrolment *enrolment, const Pupil *pupil, const Player *player) {
    const char *login =
        pupil->login ? arena_copy_bytes(pupil->login, strcspn(pupil->login, "@")) : "";
    const char *stem = names_make_up_login(pupil->name, pupil->surname);
    if (!is_free_login(enrolment, login, player))
        login = stem;
    while (!is_free_login(enrolment, login, player))
        login = numbered(enrolment, stem);
    take_name(enrolment, login);
    return login;
}

static const char *group_as_first_written(Enrolment *enrolment, const char *group) {
    if (!json_object_get(enrolment->groups, text_fold(group)))
        field_set(enrolment->groups, text_fold(group),
                  json_string(store_group_as_first_written(enrolment->request->store, group)));
    return field_text(enrolment->groups, text_fold(group));
}

static bool may_touch(Enrolment *enrolment, const Player *player) {
    const json_t *earlier = json_object_get(enrolment->lines, id_text(player));
    if (earlier)
        class_list_refuse_twice(&enrolment->error, json_integer_value(earlier));
    return !earlier && staff_may_change(enrolment->request, player, &enrolment->error);
}

/* A name that the teacher has changed stays so, until the list's own changes. */
static void bring_up_to_date(Enrolment *enrolment, const Pupil *pupil, Listing *listing,
                             json_t *row) {
    Player *player = &listing->player;
    bool is_renamed =
        player->id && (pupil->id || pupil->email) && !is_same(listing->name, pupil->name);
    field_set(row, "renamed_from", is_renamed ? json_text(player->name) : NULL);
    if (!player->id || is_renamed)
        player->name = take_free_name(enrolment, pupil, player->id);

    bool is_moved = pupil->group && player->group && !is_same(pupil->group, player->group);
    field_set(row, "moved_from", is_moved ? json_text(player->group) : NULL);
    if (pupil->group)
        player->group = group_as_first_written(enrolment, pupil->group);
    listing->name = pupil->name;
    listing->surname = pupil->surname ? pupil->surname : listing->surname;
    listing->id = pupil->id ? pupil->id : listing->id;
    listing->email = pupil->email ? pupil->email : listing->email;
}

static void save(Store *store, Listing *listing, const json_t *row) {
    if (field(row, "renamed_from"))
        store_add_former_name(store, listing->player.id, field_text(row, "renamed_from"));
    if (listing->player.id)
        store_save_player(store, &listing->player);
    else
        store_add_player(store, &listing->player);
    store_save_listing(store, listing);
}

static const char *listed_name_of(const Pupil *pupil) {
    return arena_printf("name %s", name_case_key(pupil->name));
}

/* `listing` has no player's id for a new pupil. One who came with an import counts as new too. */
static void enrol(Enrolment *enrolment, const Pupil *pupil, Listing *listing, const char *hash) {
    Player *player = &listing->player;
    field_set(enrolment->lines, player->id ? id_text(player) : listed_name_of(pupil),
              json_integer(pupil->line));
    json_t *row =
        json_pack("{s:n, s:n, s:n, s:b}", "player", "password", "group", "created", player->locked);
    bring_up_to_date(enrolment, pupil, listing, row);
    if (player->locked && hash) {
        player->password_hash = hash;
        player->locked = false;
    }
    if (!player->login)
        player->login = take_free_login(enrolment, pupil, player);
    enrolment->settled[pupil - enrolment->list->pupils] = *listing;

    field_set(row, "player", json_text(player->name));
    field_set(row, "password", field_bool(row, "created") ? json_text(pupil->password) : NULL);
    field_set(field_set(row, "group", json_text(player->group)), "login", json_text(player->login));
    field_set(row, "line", json_integer(pupil->line));
    json_array_set(enrolment->rows, (size_t)(pupil - enrolment->list->pupils), row);
}

/* One who only looks like another player is no namesake, but a slip of the keyboard. */
static void refuse_look_alike(Enrolment *enrolment, const Pupil *pupil) {
    Player holder = {
        .name = json_string_value(json_object_get(enrolment->taken, look_of(pupil->name)))};
    if ((holder.name ||
         store_player_looking_like(enrolment->request->store, pupil->name, 0, &holder)) &&
        strcmp(name_case_key(holder.name), name_case_key(pupil->name)) != 0)
        names_refuse_look_alike(&enrolment->error, pupil->name, holder.name);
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
        const json_t *namesake = json_object_get(enrolment->lines, listed_name_of(pupil));
        if (namesake && !pupil->id && !pupil->email)
            class_list_refuse_twice(error, json_integer_value(namesake));
    }
    if (!failed(error) && (!is_found || may_touch(enrolment, &listing.player)))
        enrol(enrolment, pupil, &listing, hash);
    class_list_blame(enrolment->list, pupil->line, error);
    return true;
}

/* Returns a row for each, and adds to the list's problems. `hashes` has one for each pupil who
 * is to be let in. If it is NULL, this is a preview, and nothing is written. Those who are
 * surely an account's take it first, so that a namesake above them cannot. */
static json_t *enrolment_of(Request *request, ClassList *list, const char *const hashes[]) {
    Enrolment enrolment = {.request = request,
                           .list = list,
                           .settled = arena_alloc(list->count * sizeof(Listing)),
                           .rows = json_array(),
                           .lines = json_object(),
                           .taken = json_object(),
                           .numbers = json_object(),
                           .groups = json_object(),
                           .match_indexes = json_object()};
    bool *is_done = arena_alloc(list->count * sizeof *is_done);
    for (size_t i = 0; i < list->count; i++)
        json_array_append(enrolment.rows, json_null());
    for (Reach reach = IN_SAME_GROUP; reach <= IN_ANY_GROUP; reach++)
        for (size_t i = 0; i < list->count && !failed(request->error); i++)
            is_done[i] = is_done[i] || try_to_enrol(&enrolment, &list->pupils[i], reach,
                                                    hashes ? hashes[i] : NULL);
    FOR_EACH_JSON (row, enrolment.rows)
        if (hashes && !json_is_null(row))
            save(request->store, &enrolment.settled[row_index], row);
    return enrolment.rows;
}

/* ---- The command ---- */

/* Reads one byte past the limit, if there is one. */
static bool read_file(Request *request, RosterRequest *asked) {
    FILE *file =
        auth_require_role(request, ROLE_OWNER) ? files_open_input(request, asked->path) : NULL;
    if (!file)
        return false;
    char *bytes = memory_reallocate(NULL, ROSTER_SIZE_MAX + 1, 1);
    asked->size = fread(bytes, 1, ROSTER_SIZE_MAX + 1, file);
    if (ferror(file))
        error_set(request->error, ERR_BAD_FILE, _("The file cannot be read: %s."), strerror(errno));
    fclose(file);
    asked->bytes = arena_copy_bytes(bytes, asked->size);
    free(bytes);
    return !failed(request->error);
}

static bool read_list(Request *request, RosterRequest asked, ClassList *list) {
    if ((asked.group && !argument_group(request->error, asked.group)) ||
        (!asked.bytes && !read_file(request, &asked)))
        return false;
    if (asked.size > ROSTER_SIZE_MAX)
        return REFUSE(request->error, ERR_TOO_LARGE, _("A class list has at most %d MB."),
                      ROSTER_SIZE_MAX >> 20);
    if (!class_list_read(asked.bytes, asked.size, asked.encoding, list, request->error))
        return false;
    const char *group =
        asked.group && !text_is_blank(asked.group) ? text_squeeze(asked.group) : NULL;
    for (Pupil *pupil = list->pupils; pupil < list->pupils + list->count; pupil++) {
        if (!pupil->group)
            pupil->group = group ? group : pupil->year;
        if (pupil->password) /* a roster is for a club that is hosted, or will be */
            password_check_new(request, pupil->password, true);
        class_list_blame(list, pupil->line, request->error);
    }
    return true;
}

static int by_line(const void *a, const void *b) {
    int64_t first = field_int(*(json_t *const *)a, "line");
    int64_t second = field_int(*(json_t *const *)b, "line");
    return (first > second) - (first < second);
}

static json_t *in_order_of_lines(const json_t *items) {
    json_t **sorted = arena_alloc(json_array_size(items) * sizeof(json_t *));
    size_t count = 0;
    FOR_EACH_JSON (item, items)
        if (!json_is_null(item))
            sorted[count++] = item;
    qsort((void *)sorted, count, sizeof(json_t *), by_line);
    json_t *array = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append(array, sorted[i]);
    return array;
}

/* The message has as many of them as there is room for. */
static void refuse_problems(Request *request, json_t *reply) {
    enum { ROOM = ERROR_MESSAGE_SIZE * 3 / 4 };
    const json_t *problems = field(reply, "problems");
    const char *message = "";
    size_t told = 0;
    FOR_EACH_JSON (problem, problems) {
        const char *longer =
            text_listing(message, " ",
                         arena_printf(_("Line %lld: %s"), (long long)field_int(problem, "line"),
                                      field_text(problem, "message")));
        if (told < problem_index || (told && strlen(longer) > ROOM))
            continue;
        message = longer;
        told++;
    }
    if (told < json_array_size(problems))
        message = text_listing(message, " ",
                               arena_printf(_("And %zu more."), json_array_size(problems) - told));
    if (!failed(request->error))
        request->error->details = reply;
    error_set(request->error, ERR_BAD_FILE, "%s", message);
}

/* Without hashes it is a preview, which only reads. Sets `by_pupil` to the rows in the list's
 * order. */
static json_t *enrol_all(Request *request, ClassList *list, const char *const hashes[],
                         const json_t **by_pupil) {
    if (hashes)
        staff_begin_write(request);
    else
        staff_begin_read(request);
    *by_pupil = enrolment_of(request, list, hashes);
    json_t *reply = field_wrap("rows", in_order_of_lines(*by_pupil));
    json_object_update(reply, list->report);
    field_set(reply, "problems", in_order_of_lines(field(list->report, "problems")));
    field_set(reply, "dry_run", json_boolean(!hashes));
    bool closes_signup =
        hashes ? staff_close_signup_for_pupils(request) : staff_pupils_would_close_signup(request);
    field_set(reply, "closes_signup", json_boolean(closes_signup));
    staff_add_address(request, reply);
    if (closes_signup)
        field_set(reply, "signup_open", json_false());
    if (json_array_size(field(reply, "problems")))
        refuse_problems(request, reply);
    return action_finish(request, reply);
}

json_t *club_roster(Request *request, RosterRequest asked) {
    ClassList list;
    const json_t *rows = NULL;
    if (!staff_require(request) || !read_list(request, asked, &list))
        return NULL;
    json_t *preview = enrol_all(request, &list, NULL, &rows);
    if (!preview || asked.dry_run)
        return preview;

    const char **hashes = arena_alloc(list.count * sizeof *hashes);
    for (size_t i = 0; i < list.count && long_work_goes_on(request, i, list.count); i++) {
        Pupil *pupil = &list.pupils[i];
        if (!field_bool(json_array_get(rows, i), "created"))
            continue;
        pupil->password = pupil->password ? pupil->password : password_make_up(request);
        hashes[i] = password_to_hash(request, 0, pupil->password);
    }
    return failed(request->error) ? NULL : enrol_all(request, &list, hashes, &rows);
}
