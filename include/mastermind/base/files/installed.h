/* The program's own files, found from the executable, so that a build tree or an installation can
 * be moved as a whole. */
#pragma once

/* `name` beside the executable if it is there; else in the folder mastermind of the installation's
 * `section`, such as "share". In the arena. */
const char *installed_path(const char *name, const char *section);
