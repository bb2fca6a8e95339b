/* Finding the program's own files, and writing a file so that it appears whole or not at all. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mastermind/files.h"
#include "mastermind/text.h"

/* ---- Files built into the program ---- */

const char *embedded_text(const char *prefix, size_t index) {
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->path; file++)
        if (strncmp(file->path, prefix, strlen(prefix)) == 0 && index-- == 0)
            return file->text;
    return NULL;
}

/* ---- Files installed beside it ---- */

static bool exists(const char *path) {
    return access(path, F_OK) == 0;
}

const char *installed_path(const char *name, const char *section) {
    char folder[PATH_MAX] = "";
    char *slash =
        readlink("/proc/self/exe", folder, sizeof folder - 1) > 0 ? strrchr(folder, '/') : NULL;
    if (slash)
        *slash = '\0';
    const char *beside = arena_printf("%s/%s", folder, name);
    const char *from_lib = arena_printf("%s/../../%s/mastermind/%s", folder, section, name);
    const char *from_bin = arena_printf("%s/../%s/mastermind/%s", folder, section, name);
    if (exists(beside))
        return beside;
    bool runs_from_lib = strcmp(basename(folder), "mastermind") == 0 && exists(from_lib);
    return runs_from_lib ? from_lib : from_bin;
}

/* ---- Writing a file whole ---- */

void newfile_refuse(const NewFile *file, Error *error) {
    bool disk_fault = errno == ENOSPC || errno == EDQUOT || errno == EFBIG || errno == EIO;
    error_set(error, disk_fault ? ERR_STORAGE : ERR_BAD_FILE, _("Cannot write %s: %s."), file->path,
              strerror(errno));
}

/* /dev/stdout may lead to an ordinary file, which is not ours to replace. */
bool newfile_is_standard_output(const char *path) {
    struct stat file;
    struct stat out;
    return strcmp(path, "-") == 0 || (stat(path, &file) == 0 && fstat(STDOUT_FILENO, &out) == 0 &&
                                      out.st_dev == file.st_dev && out.st_ino == file.st_ino);
}

NewFile newfile_begin(const char *path, Error *error) {
    NewFile file = {.path = path};
    struct stat status;
    bool exists = stat(path, &status) == 0;
    if (newfile_is_standard_output(path)) {
        file.stream = fdopen(dup(STDOUT_FILENO), "w");
    } else if (exists && !S_ISREG(status.st_mode)) {
        file.stream = fopen(path, "we");
    } else {
        char *target = realpath(path, NULL); /* so that a link stays a link */
        file.path = target ? arena_copy(target) : path;
        free(target);
        char *draft = arena_printf("%s.XXXXXX", file.path);
        int descriptor = mkostemp(draft, O_CLOEXEC);
        file.draft = draft;
        file.stream = descriptor < 0 ? NULL : fdopen(descriptor, "w");
    }
    if (!file.stream)
        newfile_refuse(&file, error);
    return file;
}

void newfile_own_like(const NewFile *file, const char *model) {
    struct stat status;
    if (!file->stream || stat(model, &status) != 0)
        return;
    if (geteuid() != 0 || fchown(fileno(file->stream), status.st_uid, status.st_gid) == 0)
        fchmod(fileno(file->stream), status.st_mode & 0666);
}

const char *newfile_temporary_folder(void) {
    const char *folder = getenv("TMPDIR");
    return folder && *folder ? folder : P_tmpdir;
}

const char *newfile_stage(NewFile *file, Error *error) {
    char *stage = arena_printf("%s/mastermind.XXXXXX", newfile_temporary_folder());
    int descriptor = mkostemp(stage, O_CLOEXEC);
    if (descriptor < 0) {
        newfile_refuse(&(NewFile){.path = stage}, error);
        return NULL;
    }
    close(descriptor);
    file->stage = stage;
    return stage;
}

static void pour_stage(NewFile *file, Error *error) {
    FILE *stage = fopen(file->stage, "re");
    unlink(file->stage);
    char block[BUFSIZ];
    size_t size = sizeof block;
    while (stage && !failed(error) && size == sizeof block)
        size = fwrite(block, 1, fread(block, 1, sizeof block, stage), file->stream);
    if (!stage || ferror(stage) || ferror(file->stream))
        newfile_refuse(file, error);
    if (stage)
        fclose(stage);
}

static void sync_folder_of(const char *path) {
    int folder = open(dirname(arena_copy(path)), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool newfile_end(NewFile *file, Error *error) {
    if (!file->stream)
        return false;
    if (file->stage)
        pour_stage(file, error);
    if (fflush(file->stream) != 0 || ferror(file->stream) ||
        (file->draft && fsync(fileno(file->stream)) != 0))
        newfile_refuse(file, error);
    fclose(file->stream);
    if (!file->draft)
        return !failed(error);
    if (!failed(error) && rename(file->draft, file->path) != 0)
        newfile_refuse(file, error);
    if (failed(error))
        unlink(file->draft);
    else
        sync_folder_of(file->path);
    return !failed(error);
}
