#include <string.h>

#include "solver/kernels/kernel.h"
#include "unit/support.h"

/* The AVX-512 kernel once more, with intrinsics written in plain C, so that it is tested on any
 * processor. Not under the sanitizers: SIMDe lets signed bytes overflow. */
#if defined(__x86_64__) && !defined(__SANITIZE_ADDRESS__)
#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
/* Without this SIMDe pastes literals together, which lint takes for ours. */
#define SIMDE_FLOAT32_TYPE float
#include <simde/x86/avx512.h>

/* SIMDe 0.7.2, which Ubuntu 24.04 has, lacks these two. */
typedef union {
    __m512i vector;
    uint8_t bytes[sizeof(__m512i)];
} VectorBytes;

static __m512i permute_bytes(__m512i indexes, __m512i table) {
    VectorBytes result = {indexes};
    for (size_t i = 0; i < sizeof result.bytes; i++)
        result.bytes[i] = (VectorBytes){table}.bytes[result.bytes[i] % sizeof result.bytes];
    return result.vector;
}

static __m512i count_bits_of_bytes(__m512i bytes) {
    VectorBytes result = {bytes};
    for (size_t i = 0; i < sizeof result.bytes; i++)
        result.bytes[i] = (uint8_t)__builtin_popcount(result.bytes[i]);
    return result.vector;
}

#undef _mm512_permutexvar_epi8
#undef _mm512_popcnt_epi8
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl*) */
#define _mm512_permutexvar_epi8 permute_bytes
#define _mm512_popcnt_epi8 count_bits_of_bytes
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl*) */

#define TARGET
#define AVX512_KERNEL SIMULATED_KERNEL
#include "solver/kernels/avx512.c" /* NOLINT(bugprone-suspicious-include) */
#endif

typedef struct {
    Model model;
    CodeList guesses;
    Entry secrets[ROWS_MAX];
    size_t count;
    uint32_t at[ROWS_MAX];
    uint8_t sizes[LANES][SORTED_CLUES_MAX]; /* by the engine's rule */
} KernelTrial;

static Row rows[ROWS_MAX];

static void check_marks(const Kernel *kernel, KernelTrial *trial) {
    const Model *model = &trial->model;
    Target targets[ROWS_MAX];
    kernel_make_targets(targets, model->board.pegs, trial->secrets, trial->count);
    kernel->mark(&trial->guesses, 0, targets, trial->count, rows, 1);
    memset(trial->sizes, 0, sizeof trial->sizes);
    for (size_t i = 0; i < trial->count; i++) {
        for (size_t lane = 0; lane < LANES; lane++) {
            Packed guess = codes_at(&trial->guesses, lane);
            Clue clue = clue_for(model_unpack(model, trial->secrets[i].code),
                                 model_unpack(model, guess), model->board.positional);
            assert_int_equal(rows[i].lane[lane], model_sorted_clue_id(clue));
            assert_int_equal(
                model_mark(model, trial->secrets[i], entry_for(model->board.pegs, guess)),
                model_clue_id(model, clue));
            trial->sizes[lane][model_sorted_clue_id(clue)]++;
        }
    }
}

static void check_counts(const Kernel *kernel, const KernelTrial *trial) {
    ClueId win = model_sorted_clue_id((Clue){.exact = trial->model.board.pegs});
    Sheet sheet = {rows, trial->at, trial->count, win};
    uint8_t size = 1 + pick(trial->count);
    uint8_t parts = pick(win);
    Capacities capacities =
        pick(3) ? (Capacities){2 + pick(9), 12 + pick(99)} : (Capacities){255, 255};
    Row sizes[TALLY_ROWS];
    Row excess;
    Row branches = {{0}};
    kernel->tally(&sheet, sizes);
    uint8_t most = pick(2) ? UINT8_MAX : pick(trial->count + 1);
    Lanes found = kernel->excess(&sheet, capacities, most, &excess, &branches);
    for (size_t lane = 0; lane < LANES; lane++) {
        int largest = 0;
        int count = 0;
        int wins = trial->sizes[lane][win];
        int sum = 1 - wins;
        for (size_t clue = 0; clue <= win; clue++) {
            int part = trial->sizes[lane][clue];
            assert_int_equal(sizes[clue].lane[lane], part);
            largest = MAX(largest, part);
            count += part > 0;
            sum += MAX(part - 1, 0) + MAX(part - capacities.within_two, 0) +
                   MAX(part - capacities.within_three, 0);
        }
        assert_int_equal(kernel->parts_smaller(&sheet, size) >> lane & 1, largest < size);
        assert_int_equal(kernel->parts_more(&sheet, parts) >> lane & 1, count > parts);
        assert_int_equal(kernel->equal(rows, rows->lane[0]) >> lane & 1,
                         rows->lane[lane] == rows->lane[0]);
        assert_int_equal(found >> lane & 1, MIN(sum, UINT8_MAX) <= most);
        if (found >> lane & 1)
            assert_int_equal(excess.lane[lane], MIN(sum, UINT8_MAX));
        assert_int_equal(branches.lane[lane], count - wins);
    }
}

static void every_kernel_agrees_with_the_engine(void **state) {
    for (int round = 0; round < 200; round++) {
        Board board = pick_board(UINT32_MAX);
        KernelTrial trial = {.model = model_for(board, digits_standard(board.colours)),
                             .guesses.pegs = board.pegs};
        uint32_t secrets = board_secret_count(board);
        trial.count = 1 + pick(MIN(secrets, ROWS_MAX));
        uint32_t start = pick(secrets - trial.count + 1);
        uint32_t step = pick(2) ? 1 : (secrets - start) / trial.count;
        for (uint32_t i = 0; i < trial.count; i++) {
            trial.secrets[i] = entry_for(
                board.pegs,
                model_pack(&trial.model, code_at(board, trial.model.digits, start + i * step)));
            trial.at[i] = i;
        }
        codes_add(&trial.guesses, trial.secrets[0].code);
        while (trial.guesses.count < LANES)
            codes_add(&trial.guesses, model_pack(&trial.model, pick_code(board)));
        for (const Kernel *const *kernel = KERNEL_LIST; *kernel; kernel++) {
            if ((*kernel)->is_supported()) {
                check_marks(*kernel, &trial);
                check_counts(*kernel, &trial);
            }
        }
#ifdef AVX512_KERNEL
        check_marks(&SIMULATED_KERNEL, &trial);
        check_counts(&SIMULATED_KERNEL, &trial);
#endif
        codes_free(&trial.guesses);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {TEST(every_kernel_agrees_with_the_engine)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
