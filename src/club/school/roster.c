/* Making a class's accounts from its list. Each pupil is matched with the account that they
 * have, or given a new one. All of them are, or none. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "club/internal.h"
#include "club/maintenance/maintenance.h"
#include "club/school/class_list.h"

/* ---- Giving each pupil an account ---- */

/* Nothing is written until all rows are settled, and in a preview not then. So what earlier rows
 * have taken is noted here, and not looked for in the store. */
typedef struct {
    Request *request;
    ClassList *list;
    Listing *settled; /* for each pupil, as they are to be stored */
    Error error;      /* of the row in hand. The request's own would stop the store */
    json_t *rows;     /* by line */
    json_t *lines;    /* on which each new pupil's name was met */
    json_t *taken;    /* the names that rows have been given, by each key that must be unique */
    json_t *numbers;  /* the last that was added to each name, to tell it apart */
    json_t *groups;   /* as they were first written */
    Matcher *matcher;
    const json_t *answers; /* from read_answers */
} Enrolment;

static bool is_same(const char *text, const char *other) {
    return text && other ? strcmp(text_fold(text), text_fold(other)) == 0 : text == other;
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
    int64_t earlier = matcher_taken_by(enrolment->matcher, player->id);
    if (earlier)
        class_list_refuse_twice(&enrolment->error, earlier);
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
    /* A spreadsheet may have dropped the zeros with which the school's system starts the ID. */
    bool keeps_id = !pupil->id || (listing->id && strlen(listing->id) > strlen(pupil->id) &&
                                   is_same(listing_id_key(listing->id), listing_id_key(pupil->id)));
    listing->id = keeps_id ? listing->id : pupil->id;
    listing->email = pupil->email ? pupil->email : listing->email;
}

static void save(Request *request, Listing *listing, const json_t *row) {
    Store *store = request->store;
    if (field(row, "renamed_from"))
        store_add_former_name(store, listing->player.id, field_text(row, "renamed_from"));
    if (listing->player.id)
        store_save_player(store, &listing->player);
    else
        store_add_player(store, &listing->player);
    store_save_listing(store, listing);
    store_note_membership(store, listing->player.id, request->now);
}

/* `listing` has no player's id for a new pupil. One who came with an import counts as new too. */
static void enrol(Enrolment *enrolment, const Pupil *pupil, Listing *listing, const char *hash) {
    Player *player = &listing->player;
    if (player->id)
        matcher_take(enrolment->matcher, player->id, pupil->line);
    else
        field_set(enrolment->lines, name_case_key(pupil->name), json_integer(pupil->line));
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

static void enrol_as_new(Enrolment *enrolment, const Pupil *pupil, const char *hash) {
    refuse_look_alike(enrolment, pupil);
    const json_t *namesake = json_object_get(enrolment->lines, name_case_key(pupil->name));
    if (namesake && !pupil->id && !pupil->email)
        class_list_refuse_twice(&enrolment->error, json_integer_value(namesake));
    if (!failed(&enrolment->error))
        enrol(enrolment, pupil, &(Listing){.player.locked = true}, hash);
}

/* An answer for all settles only doubts. One for a line also undoes a match that is only likely. */
static Match as_answered(const Enrolment *enrolment, const Pupil *pupil, Match match) {
    const json_t *answer =
        json_object_get(enrolment->answers, arena_printf("%lld", (long long)pupil->line));
    if (!answer && match.doubt)
        answer = json_object_get(enrolment->answers, "all");
    if (!answer || (!match.doubt && match.certainty != MATCH_LIKELY))
        return match;
    return json_is_true(answer) ? (Match){.certainty = MATCH_LIKELY, .listing = match.listing}
                                : (Match){0};
}

static void settle(Enrolment *enrolment, const Pupil *pupil, Match match, const char *hash) {
    const Player *known = &match.listing.player;
    if (match.doubt)
        error_set(&enrolment->error, ERR_BAD_FILE, "%s", match.doubt);
    else if (match.certainty == MATCH_NONE)
        enrol_as_new(enrolment, pupil, hash);
    else if (may_touch(enrolment, known))
        enrol(enrolment, pupil, &match.listing, hash);
    json_t *problem = class_list_blame(enrolment->list, pupil->line, &enrolment->error);
    if (match.doubt)
        field_set(problem, "known",
                  json_pack("{s:s, s:s?}", "player", known->name, "group", known->group));
}

/* Returns a row for each, and adds to the list's problems. `hashes` has one for each pupil who
 * is to be let in. If it is NULL, this is a preview, and nothing is written. Those who are
 * surely an account's take it first, so that a namesake above them cannot. */
static json_t *enrolment_of(Request *request, ClassList *list, const json_t *answers,
                            const char *const hashes[]) {
    Enrolment enrolment = {.request = request,
                           .list = list,
                           .settled = arena_alloc(list->count * sizeof(Listing)),
                           .rows = json_array(),
                           .lines = json_object(),
                           .taken = json_object(),
                           .numbers = json_object(),
                           .groups = json_object(),
                           .matcher = matcher_for(request->store, list),
                           .answers = answers};
    /* How certain each pupil's match was when it was last looked for. It can only fall. */
    Certainty *found = arena_alloc(list->count * sizeof *found);
    bool *is_done = arena_alloc(list->count * sizeof *is_done);
    for (size_t i = 0; i < list->count; i++) {
        json_array_append(enrolment.rows, json_null());
        found[i] = MATCH_SURE;
    }
    static const Certainty LEAST[] = {MATCH_SURE, MATCH_LIKELY, MATCH_NAME_ONLY, MATCH_NONE};
    for (const Certainty *least = LEAST; least < LEAST + COUNT(LEAST); least++)
        for (size_t i = 0; i < list->count && !failed(request->error); i++) {
            const Pupil *pupil = &list->pupils[i];
            if (is_done[i] || found[i] < *least)
                continue;
            Match match =
                found[i] ? matcher_find(enrolment.matcher, pupil, &enrolment.error) : (Match){0};
            found[i] = match.certainty;
            is_done[i] = class_list_blame(list, pupil->line, &enrolment.error);
            if (!is_done[i] && match.certainty >= *least) {
                settle(&enrolment, pupil, as_answered(&enrolment, pupil, match),
                       hashes ? hashes[i] : NULL);
                is_done[i] = true;
            }
        }
    FOR_EACH_JSON (row, enrolment.rows)
        if (hashes && !json_is_null(row))
            save(request, &enrolment.settled[row_index], row);
    return enrolment.rows;
}

/* ---- The command ---- */

/* Adds `is_same` to the answers under each line's number, or under "all". */
static bool read_answers(json_t *answers, const char *typed, bool is_same, Error *error) {
    char *rest = arena_copy(typed);
    for (const char *word = NULL; (word = strsep(&rest, ","));) {
        int64_t line = 0;
        word = text_fold(text_squeeze(word));
        if (text_to_number(word, 1, INT32_MAX, &line))
            word = arena_printf("%lld", (long long)line);
        else if (strcmp(word, "all") != 0)
            return REFUSE(error, ERR_USAGE,
                          _("--same and --new take numbers of lines, as in 3,5, or all."));
        if (json_object_get(answers, word) == json_boolean(!is_same))
            return REFUSE(error, ERR_USAGE, _("--same and --new both have %s."), word);
        field_set(answers, word, json_boolean(is_same));
    }
    return true;
}

/* Reads one byte past the limit, if there is one. */
Bytes club_read_roster(Request *request, const char *path) {
    FILE *file = auth_require_role(request, ROLE_OWNER) ? files_open_input(request, path) : NULL;
    if (!file)
        return (Bytes){0};
    char *bytes = memory_reallocate(NULL, ROSTER_SIZE_MAX + 1, 1);
    size_t size = fread(bytes, 1, ROSTER_SIZE_MAX + 1, file);
    if (ferror(file))
        error_set(request->error, ERR_BAD_FILE, _("The file cannot be read: %s."), strerror(errno));
    fclose(file);
    Bytes list = {failed(request->error) ? NULL : arena_copy_bytes(bytes, size), size};
    free(bytes);
    return list;
}

static bool read_list(Request *request, RosterRequest asked, ClassList *list) {
    if (asked.group && !argument_group(request->error, asked.group))
        return false;
    Bytes file = asked.upload.bytes ? asked.upload : club_read_roster(request, asked.path);
    if (!file.bytes)
        return false;
    if (file.size > ROSTER_SIZE_MAX)
        return REFUSE(request->error, ERR_TOO_LARGE, _("A class list has at most %d MB."),
                      ROSTER_SIZE_MAX >> 20);
    if (!class_list_read(file.bytes, file.size, asked.format, list, request->error))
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
    WayOut way = way_out(field_bool(reply, "columns_unclear") ? WAY_CHOOSE_COLUMNS : WAY_NONE, 0);
    FOR_EACH_JSON (problem, problems)
        if (field(problem, "known") && !way.way)
            way = way_out(WAY_TELL_PUPILS_APART, field_int(problem, "line"));
    if (!failed(request->error))
        request->error->details = reply;
    error_set_with(request->error, ERR_BAD_FILE, way, "%s", message);
}

/* The first few, or NULL if it has none. */
static const char *groups_of(const ClassList *list) {
    enum { NAMED_MAX = 10 };
    json_t *named = json_object();
    const char *groups = "";
    for (const Pupil *pupil = list->pupils; pupil < list->pupils + list->count; pupil++)
        if (pupil->group && json_object_size(named) < NAMED_MAX &&
            !json_object_get(named, pupil->group)) {
            field_set(named, pupil->group, json_true());
            groups = text_listing(groups, ", ", pupil->group);
        }
    return *groups ? groups : NULL;
}

/* Without hashes it is a preview, which only reads. Sets `by_pupil` to the rows in the list's
 * order. */
static json_t *enrol_all(Request *request, ClassList *list, const json_t *answers,
                         const char *const hashes[], const json_t **by_pupil) {
    if (hashes)
        staff_begin_write(request);
    else
        staff_begin_read(request);
    *by_pupil = enrolment_of(request, list, answers, hashes);
    json_t *reply = field_wrap("rows", in_order_of_lines(*by_pupil));
    json_object_update(reply, list->report);
    field_set(reply, "problems", in_order_of_lines(field(list->report, "problems")));
    field_set(reply, "dry_run", json_boolean(!hashes));
    if (hashes) {
        field_set(reply, "first_lines", json_array());
        staff_log(request, "roster", groups_of(list),
                  json_line(json_integer((int64_t)list->count)));
    }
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
    json_t *answers = json_object();
    if (!staff_require(request) || !read_answers(answers, asked.same, true, request->error) ||
        !read_answers(answers, asked.others, false, request->error) ||
        !read_list(request, asked, &list))
        return NULL;
    json_t *preview = enrol_all(request, &list, answers, NULL, &rows);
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
    return failed(request->error) ? NULL : enrol_all(request, &list, answers, hashes, &rows);
}
