/* How hard a puzzle is, going by its proof. */
#pragma once

#include "mastermind/solver/proof.h"

int grade_effort_of(const Proof *proof);
uint8_t grade_level_of(int effort);

/* How far the effort is from the level's: 0 within it. */
int grade_distance(int effort, uint8_t level);

/* Whether it ends at the code without trying every case. */
bool grade_is_fair(const Proof *proof);

bool grade_allows_suppositions(uint8_t level);
