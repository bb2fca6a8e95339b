#include "mastermind/club/school/roster.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "club/accounts/passwords.h"
#include "club/arguments.h"
#include "club/frame/action.h"
#include "club/frame/long_work.h"
#include "club/frame/seat.h"
#include "club/frame/state.h"
#include "club/school/roster/enrolment.h"
#include "club/school/staff.h"
#include "club/upkeep/files.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/field.h"
#include "mastermind/base/memory.h"
#include "mastermind/base/text/i18n.h"

/* Reads one byte past the limit, if there is one. */
static bool read_file(Request *request, RosterRequest *asked) {
    FILE *file =
        seat_require_role(request, ROLE_OWNER) ? files_open_input(request, asked->path) : NULL;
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
