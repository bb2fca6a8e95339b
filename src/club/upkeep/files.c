#include "club/upkeep/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "club/arguments.h"
#include "club/frame/state.h"
#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"

bool files_is_standard_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

bool files_refuse_database(Request *request, const char *path, PathKind kind) {
    if (kind == PATH_OWN_DATABASE)
        return REFUSE(request->error, ERR_BAD_FILE,
                      _("%s is part of the club's own database. Name another file."), path);
    if (kind == PATH_DATABASE_IN_USE)
        return REFUSE(request->error, ERR_BAD_FILE,
                      _("%s is a database that is in use. Name another file."), path);
    return REFUSE(request->error, ERR_BAD_FILE,
                  _("%s is a database, or part of one. Name another file."), path);
}

FILE *files_open_input(Request *request, const char *path) {
    if (!path)
        argument_refuse_missing(request->error);
    if (!path || !club_connect(request))
        return NULL;
    bool standard = files_is_standard_stream(path);
    PathKind kind = store_path_kind(request->store, standard ? "/dev/stdin" : path);
    if (kind != PATH_NOTHING && kind != PATH_PLAIN_FILE) {
        files_refuse_database(request, path, kind);
        return NULL;
    }
    FILE *file = standard ? fdopen(dup(STDIN_FILENO), "r") : fopen(path, "re");
    if (!file)
        error_set(request->error, ERR_BAD_FILE, _("Cannot open %s: %s."), path, strerror(errno));
    return file;
}

Request *files_open_club(Request *request, const char *path, StoreMode mode) {
    if (failed(request->error))
        return NULL;
    if (!path) /* It may hold a file that has been replaced since, which would stand in the way. */
        store_disconnect(request->store);
    Store *store = store_open(path ? path : store_given_path(request->store), mode, request->error);
    if (!store)
        return NULL;
    Session *owner = arena_alloc(sizeof *owner);
    owner->role = ROLE_OWNER;
    Request *opened = arena_alloc(sizeof *opened);
    *opened = *request;
    opened->store = store;
    opened->session = owner;
    opened->snapshot = arena_alloc(sizeof(Snapshot));
    return opened;
}

void files_close_club(Request *opened) {
    if (opened)
        store_close(opened->store);
}
