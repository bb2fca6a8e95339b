/* What stands around every page. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html layout_page(Visit *visit, Html content);

/* The main thing, and beside it on a wide screen, the rest. */
Html layout_columns(Html main, Html side);
