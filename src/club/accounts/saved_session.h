/* A session as it is kept between requests. */
#pragma once

#include "mastermind/club/session.h"

/* What must outlast a process. The role is no part of it, so no owner is ever loaded. */
json_t *session_save(const Session *session);

/* What cannot be read is left out. The next action fills in the rest from the account. */
Session session_load(const json_t *saved);
