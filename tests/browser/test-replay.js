// Stepping through a finished game.

const assert = require('node:assert/strict');
const { LAPTOP, PHONE, eventually, scenario } = require('./scenario.js');
const { button, expectGuesses } = require('./table.js');

const GUESSES = ['1122', '3345', '1234'];
const END = GUESSES.length + 1;

async function openReplay({ club, open }, device) {
    club.register('Ann');
    club.as('Ann', 'play --secret 1234', ...GUESSES);
    const page = await open(device);
    await page.clock.install();
    await page.goto('/game/1');
    await expectStep(page, END);
    return page;
}

/** The slider, the board, the coach and the outcome must agree. */
async function expectStep(page, step) {
    await eventually(() => page.getByRole('slider').inputValue(), String(step));
    await expectGuesses(page.locator('[data-replay]'), GUESSES.slice(0, step));
    assert.equal(await page.locator('[data-replay]').getByText('Solved in 3 guesses').isVisible(), step === END);
    assert.equal(await page.locator('#notes').getByRole('listitem').count(), step === END ? GUESSES.length : Math.min(step, 1));
}

scenario('the keys step through a replay and stop at its ends', async (stage) => {
    const page = await openReplay(stage, LAPTOP);
    const steps = [['ArrowRight', END], ['ArrowLeft', 3], ['ArrowLeft', 2], ['Home', 0], ['ArrowLeft', 0], ['ArrowRight', 1], ['End', END]];
    for (const [key, step] of steps) {
        await page.keyboard.press(key);
        await expectStep(page, step);
    }
    await page.getByRole('slider').press('ArrowLeft');
    await expectStep(page, 3);
});

scenario('the slider and the buttons step through a replay by touch', async (stage) => {
    const page = await openReplay(stage, PHONE);
    await page.getByRole('slider').tap(); // in its middle
    await expectStep(page, 2);
    await button(page, 'Back').tap();
    await expectStep(page, 1);
    assert.match(await page.locator('#spoken').textContent(), /^Move 1: 1 1 2 2/);
    await button(page, 'Next').tap();
    await expectStep(page, 2);
});

scenario('autoplay starts again, can be paused, and stops at the end', async (stage) => {
    const page = await openReplay(stage, LAPTOP);
    const autoplay = button(page, 'Autoplay');
    const longestPause = 3000;
    await page.clock.pauseAt(Date.now() + 3600000);
    await autoplay.click();
    await expectStep(page, 0);
    await page.clock.fastForward(longestPause); // which fires a timer once
    await expectStep(page, 1);

    await autoplay.click();
    await page.clock.runFor(END * longestPause);
    await expectStep(page, 1);

    await autoplay.click();
    assert.equal(await autoplay.getAttribute('aria-pressed'), 'true');
    await page.clock.runFor(END * longestPause);
    await expectStep(page, END);
    assert.equal(await autoplay.getAttribute('aria-pressed'), 'false');
});
