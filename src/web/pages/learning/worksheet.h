/* /worksheet: puzzles to print, with their answers and proofs on a page of their own. */
#pragma once

#include "web/html/html.h"
#include "web/worker/visit.h"

Html page_worksheet(Visit *visit);
