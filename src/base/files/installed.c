#include "mastermind/base/files/installed.h"

#include <limits.h>
#include <string.h>
#include <unistd.h>

#include "mastermind/base/arena.h"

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
