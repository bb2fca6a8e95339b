/* New passwords, as slips to print and cut, and as a file. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html slips_of(Visit *visit, const json_t *reply);
