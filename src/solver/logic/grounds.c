/* What each step of a finished proof leans on. The search for a proof does not keep that, so the
 * steps are gone through once more. */
#include <string.h>

#include "solver/logic/logic.h"

const char *const FAILURE_NAMES[FAILURE_COUNT] = {[FAILURE_TOO_MANY_MARKS] = "too_many_marks",
                                                  [FAILURE_TOO_FEW_MARKS] = "too_few_marks",
                                                  [FAILURE_TOO_MANY_EXACT] = "too_many_exact",
                                                  [FAILURE_TOO_FEW_EXACT] = "too_few_exact",
                                                  [FAILURE_TOO_MANY_MISPLACED] =
                                                      "too_many_misplaced",
                                                  [FAILURE_EXACT_ELSEWHERE] = "exact_elsewhere",
                                                  [FAILURE_FACTS_CLASH] = "facts_clash",
                                                  [FAILURE_EMPTY_PEG] = "empty_peg",
                                                  [FAILURE_TOO_MANY_DIGITS] = "too_many_digits",
                                                  [FAILURE_TOO_FEW_DIGITS] = "too_few_digits"};

/* What is known, and which moves showed each part of it. */
typedef struct {
    const Position *position;
    Knowledge known;
    /* What facts have said outright. The rest of what is known went without saying. */
    Digits stated_out[PEGS_MAX];
    uint8_t stated_most[COLOURS_MAX];
    uint32_t moves_of_count[COLOURS_MAX];
    uint32_t moves_of_place[PEGS_MAX][COLOURS_MAX];
} Memory;

/* The parts of a memory that an inference needs. */
typedef struct {
    const Memory *memory;
    Digits least;
    Digits most;
    uint8_t named;
    Digits not_on[PEGS_MAX];
} Needs;

static void remember(Memory *memory, Fact fact, uint32_t moves) {
    knowledge_add(&memory->known, fact);
    if (!fact.of_peg) {
        memory->moves_of_count[fact.subject] |= moves;
        memory->stated_most[fact.subject] = MIN(memory->stated_most[fact.subject], fact.most);
        return;
    }
    memory->stated_out[fact.subject] |= fact.ruled_out;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        if ((fact.ruled_out ? fact.ruled_out : fact.digits) >> digit & 1)
            memory->moves_of_place[fact.subject][digit] = moves;
}

/* ---- Needs ---- */

static uint8_t named_places_of(const Knowledge *known, size_t digit) {
    return knowledge_places_of(known, digit) & known->named;
}

static void need_least(Needs *needs, size_t digit) {
    const Knowledge *known = &needs->memory->known;
    uint8_t named = named_places_of(known, digit);
    if (known->least[digit] > digits_count(named))
        needs->least |= (Digits)(1U << digit);
    else
        needs->named |= named;
}

static bool is_limited_by_places(const Memory *memory, size_t digit) {
    return memory->known.most[digit] < memory->stated_most[digit];
}

static void need_most(Needs *needs, size_t digit) {
    const Memory *memory = needs->memory;
    needs->most |= (Digits)(1U << digit & memory->position->digits);
    for (unsigned peg = 0; peg < memory->known.pegs && is_limited_by_places(memory, digit); peg++) {
        if (memory->stated_out[peg] >> digit & 1)
            needs->not_on[peg] |= (Digits)(1U << digit);
        else
            needs->named |= (uint8_t)(1U << peg & memory->known.named);
    }
}

/* Why the digit is on none of these pegs, as far as it is known not to be. */
static void need_not_on(Needs *needs, size_t digit, unsigned pegs) {
    const Knowledge *known = &needs->memory->known;
    pegs &= ~(unsigned)knowledge_places_of(known, digit);
    for (unsigned peg = 0; peg < known->pegs; peg++) {
        if (!(pegs >> peg & 1))
            continue;
        if (needs->memory->stated_most[digit] && needs->memory->stated_out[peg] >> digit & 1) {
            needs->not_on[peg] |= (Digits)(1U << digit);
        } else if (needs->memory->stated_most[digit] && known->named >> peg & 1) {
            needs->named |= (uint8_t)(1U << peg);
        } else {
            need_most(needs, digit);
            needs->named |= named_places_of(known, digit);
        }
    }
}

static void need_all_least(Needs *needs, Digits digits) {
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        if (digits >> digit & 1)
            need_least(needs, digit);
}

static void need_all_most(Needs *needs, Digits digits) {
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        if (digits >> digit & 1)
            need_most(needs, digit);
}

static void need_peg_alone(Needs *needs, size_t peg) {
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        need_not_on(needs, digit, 1U << peg);
}

/* Why some pegs of the guess can earn no mark at all, but for those of the digits `aside`. Returns
 * how many pegs that leaves. */
static int need_pegs_without_marks(Needs *needs, const Reading *reading, Digits aside) {
    int left = reading->known->pegs;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        int without = digits_count(reading->pegs_of[digit]) - reading->earns_most[digit];
        if (without && !(aside >> digit & 1)) {
            need_most(needs, digit);
            left -= without;
        }
    }
    return left;
}

/* Why these pegs of the guess are not exact. */
static void need_not_exact(Needs *needs, const Reading *reading, unsigned pegs) {
    for (size_t digit = 0; digit < COLOURS_MAX; digit++)
        need_not_on(needs, digit, reading->pegs_of[digit] & pegs);
}

static void need_misplaced(Needs *needs, const Reading *reading) {
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        if (reading_misplaced_at_least(reading, digit)) {
            need_least(needs, digit);
            need_not_on(needs, digit, reading->pegs_of[digit]);
        }
    }
}

/* The digits that the facts are about. */
static Digits digits_of_facts(const Inference *inference) {
    unsigned digits = 0;
    for (const Fact *fact = inference->facts; fact < inference->facts + inference->fact_count;
         fact++)
        digits |= fact->of_peg ? fact->digits : 1U << fact->subject;
    return (Digits)digits;
}

static void need_for_no_more_misplaced(Needs *needs, const Reading *reading,
                                       const Inference *inference) {
    need_misplaced(needs, reading);
    for (size_t i = 0; i < inference->fact_count; i++) {
        Fact fact = inference->facts[i];
        size_t digit = fact.of_peg ? digits_at(fact.digits, 0) : fact.subject;
        if (fact.of_peg)
            need_least(needs, digit);
        need_not_on(needs, digit, reading->pegs_of[digit]);
    }
}

/* Returns the `marks` of the grounds. What is known of a digit says nothing new of that digit
 * itself. */
static int need_for_clue(Needs *needs, const Reading *reading, const Inference *inference) {
    Digits subject = inference->fact_count == 1 ? digits_of_facts(inference) : 0;
    Digits guessed = code_digits(reading->guess);
    switch (inference->technique) {
    case TECHNIQUE_MARKS_USED: need_all_least(needs, guessed); break;
    case TECHNIQUE_FEW_MARKS: need_all_least(needs, guessed & (Digits)~subject); break;
    case TECHNIQUE_MARKS_NEEDED: return need_pegs_without_marks(needs, reading, subject);
    case TECHNIQUE_EXACT_USED: needs->named |= reading->are_exact; break;
    case TECHNIQUE_EXACT_NEEDED: need_not_exact(needs, reading, UINT8_MAX); break;
    case TECHNIQUE_NO_MISPLACED:
    case TECHNIQUE_MISPLACED_USED: need_for_no_more_misplaced(needs, reading, inference); break;
    case TECHNIQUE_ALL_ACCOUNTED_FOR:
        for (size_t move = 0; move < TRIES_MAX; move++)
            if (inference->moves >> move & 1)
                guessed |= code_digits(needs->memory->position->moves[move].guess);
        need_all_least(needs, (Digits)~guessed);
        break;
    default: break;
    }
    return 0;
}

static void need_without_clue(Needs *needs, const Inference *inference) {
    if (inference->technique == TECHNIQUE_PEGS_USED) {
        need_all_least(needs, ALL_DIGITS);
        return;
    }
    for (size_t i = 0; i < inference->fact_count; i++) {
        Fact fact = inference->facts[i];
        if (inference->technique == TECHNIQUE_PEGS_NEEDED) {
            need_all_most(needs, (Digits) ~(1U << fact.subject));
        } else if (inference->technique == TECHNIQUE_LAST_DIGIT) {
            need_peg_alone(needs, fact.subject);
        } else {
            need_least(needs, digits_at(fact.digits, 0));
            need_not_on(needs, digits_at(fact.digits, 0), UINT8_MAX);
        }
    }
}

/* ---- From needs to grounds ---- */

static void give(Grounds *grounds, Fact fact, uint32_t moves) {
    grounds->givens[grounds->given_count++] = fact;
    grounds->recalled_moves |= moves;
}

static void give_count(Grounds *grounds, const Needs *needs, uint8_t digit) {
    const Knowledge *known = &needs->memory->known;
    uint32_t moves = needs->memory->moves_of_count[digit];
    uint8_t least = known->least[digit];
    uint8_t most = known->most[digit];
    bool is_stated = needs->most >> digit & 1 && !is_limited_by_places(needs->memory, digit);
    bool is_exact = least == most && is_stated;
    if (needs->least >> digit & 1 && !is_exact)
        give(grounds, (Fact){.subject = digit, .least = least, .most = MAX(least, known->pegs)},
             moves);
    Fact limit = {.subject = digit, .least = is_exact ? least : 0, .most = most};
    if (is_stated)
        give(grounds, limit, moves);
    else if (needs->most >> digit & 1)
        grounds->limits[grounds->limit_count++] = limit;
}

static Grounds grounds_of(const Needs *needs, int marks) {
    const Memory *memory = needs->memory;
    Grounds grounds = {.marks = (uint8_t)marks};
    for (uint8_t digit = 0; digit < (uint8_t)COLOURS_MAX; digit++)
        give_count(&grounds, needs, digit);
    for (uint8_t peg = 0; peg < memory->known.pegs; peg++) {
        Digits left = memory->known.may_be[peg];
        if (needs->named >> peg & 1 && left)
            give(&grounds, (Fact){.of_peg = true, .subject = peg, .digits = left},
                 memory->moves_of_place[peg][digits_at(left, 0)]);
        uint32_t moves = 0;
        for (size_t digit = 0; digit < COLOURS_MAX; digit++)
            moves |= needs->not_on[peg] >> digit & 1 ? memory->moves_of_place[peg][digit] : 0;
        if (needs->not_on[peg])
            give(&grounds,
                 (Fact){.of_peg = true,
                        .subject = peg,
                        .digits = left,
                        .ruled_out = needs->not_on[peg]},
                 moves);
    }
    return grounds;
}

/* Finds the grounds of an inference, and then adds its facts to the memory. */
static Grounds take_in(Memory *memory, const Inference *inference) {
    Needs needs = {.memory = memory};
    int marks = 0;
    if (!inference->moves && inference->technique < TECHNIQUE_SUPPOSE) {
        need_without_clue(&needs, inference);
    } else if (inference->technique < TECHNIQUE_SUPPOSE) {
        Reading reading =
            reading_of(&memory->position->moves[__builtin_ctz(inference->moves)], &memory->known);
        marks = need_for_clue(&needs, &reading, inference);
    }
    Grounds grounds = grounds_of(&needs, marks);
    for (size_t i = 0; i < inference->fact_count; i++)
        remember(memory, inference->facts[i],
                 inference->moves ? inference->moves : grounds.recalled_moves);
    return grounds;
}

/* ---- How a supposition fails ---- */

/* Returns the fewest or the most marks that the clue would have. */
static int need_for_broken_clue(Needs *needs, const Reading *reading, Failure failure) {
    switch (failure) {
    case FAILURE_TOO_MANY_MARKS:
        need_all_least(needs, code_digits(reading->guess));
        return reading->all_earn_least;
    case FAILURE_TOO_FEW_MARKS: return need_pegs_without_marks(needs, reading, 0);
    case FAILURE_TOO_MANY_EXACT:
        needs->named |= reading->are_exact;
        return digits_count(reading->are_exact);
    case FAILURE_TOO_FEW_EXACT:
        need_not_exact(needs, reading, UINT8_MAX);
        return digits_count(reading->may_be_exact);
    case FAILURE_TOO_MANY_MISPLACED:
        need_misplaced(needs, reading);
        return reading_all_misplaced_at_least(reading);
    default:
        needs->named |= reading->are_exact & (uint8_t)~reading->clue.exact_at;
        need_not_exact(needs, reading, reading->clue.exact_at);
        return 0;
    }
}

static Failure need_for_absurdity(Needs *needs) {
    const Knowledge *known = &needs->memory->known;
    int least = 0;
    for (size_t digit = 0; digit < COLOURS_MAX; digit++) {
        least += known->least[digit];
        if (known->least[digit] <= known->most[digit])
            continue;
        need_least(needs, digit);
        need_most(needs, digit);
        return FAILURE_FACTS_CLASH;
    }
    for (size_t peg = 0; peg < known->pegs; peg++) {
        if (!known->may_be[peg]) {
            need_peg_alone(needs, peg);
            return FAILURE_EMPTY_PEG;
        }
    }
    (least > known->pegs ? need_all_least : need_all_most)(needs, ALL_DIGITS);
    return least > known->pegs ? FAILURE_TOO_MANY_DIGITS : FAILURE_TOO_FEW_DIGITS;
}

/* The memory is a copy, as nothing that is only supposed may stay in it. */
static void follow_supposition(Memory memory, const Step *step, StepGrounds *grounds) {
    remember(&memory, step->supposed, 0);
    for (size_t i = 0; i < step->chain_length; i++)
        grounds->chain[i] = take_in(&memory, &step->chain[i]);
    Needs needs = {.memory = &memory};
    int marks = 0;
    if (step->broken_move) {
        Reading reading = reading_of(&memory.position->moves[step->broken_move - 1], &memory.known);
        grounds->failure = reading_failure(&reading, memory.position->board.positional);
        marks = need_for_broken_clue(&needs, &reading, grounds->failure);
    } else {
        grounds->failure = need_for_absurdity(&needs);
    }
    grounds->of_failure = grounds_of(&needs, marks);
}

void proof_grounds(const Position *position, const Proof *proof, size_t count,
                   StepGrounds grounds[]) {
    Memory memory = {.position = position, .known = knowledge_at_start(position)};
    memcpy(memory.stated_most, memory.known.most, sizeof memory.stated_most);
    for (size_t i = 0; i < count; i++) {
        grounds[i] = (StepGrounds){0};
        if (proof->steps[i].inference.technique == TECHNIQUE_SUPPOSE)
            follow_supposition(memory, &proof->steps[i], &grounds[i]);
        grounds[i].grounds = take_in(&memory, &proof->steps[i].inference);
    }
}
