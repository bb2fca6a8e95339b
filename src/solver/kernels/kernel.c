/* Picking a kernel, and preparing its input. */
#include "solver/kernels/kernel.h"

#include "solver/kernels/kernels.h"

const Kernel *const KERNEL_LIST[] = {
#ifdef __x86_64__
    &AVX512_KERNEL, &AVX2_KERNEL,
#endif
    &PORTABLE_KERNEL, NULL};

static const Kernel *chosen;

const Kernel *kernel_in_use(void) {
    if (chosen)
        return chosen;
    for (const Kernel *const *kernel = KERNEL_LIST; *kernel; kernel++)
        if ((*kernel)->is_supported())
            return *kernel;
    return &PORTABLE_KERNEL;
}

void kernel_choose(const Kernel *kernel) {
    chosen = kernel;
}

void kernel_add_tally(const Kernel *kernel, const Sheet *sheet, uint32_t sizes[][LANES]) {
    Row more[TALLY_ROWS];
    kernel->tally(sheet, more);
    for (size_t clue = 0; clue <= sheet->win; clue++)
        for (size_t lane = 0; lane < LANES; lane++)
            sizes[clue][lane] += more[clue].lane[lane];
}

static uint32_t in_every_byte(uint64_t value) {
    return (uint32_t)value * 0x01010101;
}

void kernel_make_targets(Target targets[], uint8_t pegs, const Entry secrets[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        Target *target = &targets[i];
        for (size_t peg = 0; peg < pegs; peg++)
            target->colours[peg] = in_every_byte(colour_at(pegs, secrets[i].code, peg));
        target->mix_size = 0;
        bool starts_sheet = i % ROWS_MAX == 0;
        if (!starts_sheet && secrets[i].mix == secrets[i - 1].mix)
            continue;
        uint64_t mix = secrets[i].mix;
        for (uint8_t colour = 0; mix; colour++, mix >>= MIX_BITS) {
            if (mix & 0xF) {
                target->mix_colours[target->mix_size] = colour;
                target->mix_counts[target->mix_size] = in_every_byte(mix & 0xF);
                target->mix_size++;
            }
        }
    }
}
