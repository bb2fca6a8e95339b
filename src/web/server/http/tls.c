#include "web/server/http/tls.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "mastermind/base/arena.h"
#include "mastermind/base/text/i18n.h"

enum { PEM_SIZE_MAX = 256 * 1024 };

const char *tls_read_pem(const char *path, Error *error) {
    FILE *file = fopen(path, "re");
    if (!file)
        return REFUSE_NULL(error, ERR_BAD_FILE, _("Cannot open %s: %s."), path, strerror(errno));
    char *text = arena_alloc(PEM_SIZE_MAX + 1);
    if (!fread(text, 1, PEM_SIZE_MAX, file) || !strstr(text, "-----BEGIN "))
        error_set(error, ERR_BAD_FILE, _("%s is not a PEM file."), path);
    fclose(file);
    return text;
}
