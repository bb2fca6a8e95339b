/* A zip file of XML parts, as an .xlsx is, read from memory. */
#pragma once

#include "mastermind/base/error.h"

enum { PACKAGE_UNPACKED_MAX = 32 * 1024 * 1024 }; /* for all the parts that are read */

typedef struct Package Package;

/* In the arena. NULL, with the error set, if it is no zip file. */
Package *package_open(const char *bytes, size_t size, Error *error);
void package_close(Package *package);

/* Names come without their namespaces. `text` is the element's own, if it has no element within it.
 */
typedef struct {
    void (*start)(void *context, const char *name, const char **attributes);
    void (*end)(void *context, const char *name, const char *text); /* or NULL */
} PackageReader;

/* Stops at the first error, the reader's own too. */
bool package_read(Package *package, const char *path, PackageReader reader, void *context);

/* "" if there is none of that name. */
const char *package_attribute(const char **attributes, const char *name);
