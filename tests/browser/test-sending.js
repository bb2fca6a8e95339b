// What a guess costs when it is refused, sent twice, or not answered.

const assert = require('node:assert/strict');
const { CUT_OFF, LAPTOP, PHONE, REFUSED, eventually, scenario } = require('./scenario.js');
const { button, expectGuesses, expectRow, guessByKeys, guessByTouch, holes, openGame, tapColours } = require('./table.js');

function triesUsed(club) {
    return Number(club.sql('SELECT count(*) FROM moves'));
}

/** Hands the next form that the page sends to `handle`. */
function interceptForm(page, handle) {
    let done = false;
    return page.route(/\/play/, (route) => {
        if (done || route.request().method() !== 'POST') return route.fallback();
        done = true;
        return handle(route);
    });
}

/** Keeps the next form from the server until the returned function is called. */
async function delayForm(page) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await interceptForm(page, (route) => released.then(() => route.continue()));
    return release;
}

scenario('a refused guess says why, costs nothing, and stays to be edited', async (stage) => {
    stage.excuse(REFUSED);
    const page = await openGame(stage, PHONE, '4x6+hard');
    await guessByTouch(page, '115');
    await page.getByRole('alert').getByText('4 digits').waitFor();
    await expectRow(page, '115_');
    await tapColours(page, '5');
    assert.equal(await page.getByRole('alert').count(), 0);
    await button(page, 'Guess').tap();
    await expectGuesses(page, ['1155']);

    await guessByTouch(page, '6234');
    await page.getByRole('alert').waitFor();
    await expectRow(page, '6234');
    await holes(page).first().tap();
    await guessByTouch(page, '1');
    await expectGuesses(page, ['1155', '1234']);
    assert.equal(triesUsed(stage.club), 2);
});

scenario('a double tap costs one try, whether the answer comes before its second half or after', async (stage) => {
    const page = await openGame(stage, PHONE);
    const release = await delayForm(page);
    await guessByTouch(page, '1122');
    await button(page, 'Guess').tap({ force: true });
    release();
    await expectGuesses(page, ['1122']);
    await button(page, 'Guess').tap();

    await guessByTouch(page, '3344');
    await expectGuesses(page, ['1122', '3344']);
    assert.equal(triesUsed(stage.club), 2);
});

scenario('a double tap costs one try when every peg is held', async (stage) => {
    const page = await openGame(stage, PHONE);
    await tapColours(page, '1122');
    await button(page, 'Notes').tap();
    for (const hole of await holes(page).all()) await hole.tap();
    await button(page, 'Guess').tap();
    await expectGuesses(page, ['1122']);
    await button(page, 'Guess').tap();

    await holes(page).last().tap();
    await guessByTouch(page, '3');
    await expectGuesses(page, ['1122', '1123']);
});

scenario('a double tap on the winning guess starts no other game', async (stage) => {
    const page = await openGame(stage, PHONE);
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 3600000);
    await guessByTouch(page, '1234');
    await page.getByRole('button', { name: /^bulls/ }).tap();

    await page.clock.runFor(1000);
    assert.equal(stage.club.sql('SELECT count(*) FROM games'), '1');
    await button(page, 'Play again').tap();
    await expectRow(page, '____');
    assert.equal(stage.club.sql('SELECT count(*) FROM games'), '2');
});

scenario('a retry after a lost reply costs one try', async (stage) => {
    stage.excuse(CUT_OFF);
    const page = await openGame(stage, PHONE);
    await page.route(/\/events/, (route) => route.abort()); // or the stream would bring the clue
    await page.reload();
    await interceptForm(page, async (route) => {
        await route.fetch({ maxRedirects: 0 });
        await route.abort();
    });
    await guessByTouch(page, '1122');
    await page.getByRole('alert').getByText('did not answer').waitFor();
    assert.equal(triesUsed(stage.club), 1);
    await expectRow(page, '1122');

    await button(page, 'Guess').tap();
    await expectGuesses(page, ['1122']);
    await expectRow(page, '____');
    assert.equal(triesUsed(stage.club), 1);
});

scenario('a guess made while the server is down can be sent when it is back', async (stage) => {
    stage.excuse(CUT_OFF);
    const page = await openGame(stage, LAPTOP);
    await stage.club.stopServer('SIGTERM');
    await guessByKeys(page, '1122');
    await page.getByRole('alert').getByText('did not answer').waitFor();
    await stage.club.startServer();
    await page.keyboard.press('Enter');
    await expectGuesses(page, ['1122']);
});

scenario('digits typed while a guess is on its way begin the next row', async (stage) => {
    const page = await openGame(stage, LAPTOP);
    const release = await delayForm(page);
    await guessByKeys(page, '1122');
    await page.keyboard.type('35');
    await page.keyboard.press('Backspace');
    await page.keyboard.type('4');
    await expectRow(page, '1122');
    release();
    await expectGuesses(page, ['1122']);
    await expectRow(page, '34__');
    await eventually(() => page.locator('#spoken').textContent(), 'Move 1: 1 1 2 2. 1 exact, 1 misplaced.');
});

/** Taps the button, and then the same spot once something else has come under the finger. */
async function tapTwice(page, name) {
    await button(page, name).scrollIntoViewIfNeeded();
    const box = await button(page, name).boundingBox();
    const spot = [box.x + box.width / 2, box.y + box.height / 2];
    await page.clock.setFixedTime(Date.now()); // However slow this machine is, the two are one double tap.
    await page.touchscreen.tap(...spot);
    await button(page, name).waitFor({ state: 'detached' });
    await page.waitForLoadState();
    await page.evaluate(([x, y]) => document.addEventListener('click', () => (document.title = `landed at ${x} ${y}`)), spot);
    await page.touchscreen.tap(...spot);
    assert.doesNotMatch(await page.title(), /landed/);
    await page.clock.setFixedTime(Date.now() + 1000);
}

scenario('the second half of a double tap does not land on the next page', async ({ club, open }) => {
    const page = await open(PHONE);
    await page.goto('/?login=1');
    await page.locator('[name="arg"]').fill('Ann');
    await page.locator('[name="line"]').fill('open sesame');
    await tapTwice(page, 'Sign up');
    assert.equal(club.sql('SELECT count(*) FROM games'), '0');

    await page.goto('/play');
    await button(page, 'Practise').press('Enter');
    await page.getByText('Resign', { exact: true }).click();
    await tapTwice(page, 'Yes, resign');
    assert.equal(club.sql('SELECT count(*) FROM games'), '1');
});

scenario('Enter after a mistyped name makes no account', async ({ club, open, excuse }) => {
    excuse(/status of 401/);
    await club.signUp('Ann');
    const page = await open(LAPTOP);
    await page.goto('/?login=1');
    await page.locator('[name="arg"]').fill('Anm');
    await page.locator('[name="line"]').fill('open sesame');
    for (let press = 0; press < 2; press++) {
        const answered = page.waitForResponse((response) => response.request().method() === 'POST');
        await page.keyboard.press('Enter');
        assert.equal((await answered).status(), 401);
        await page.locator('form:not([aria-busy]) [role="alert"]').waitFor();
    }
    assert.equal(club.sql('SELECT name FROM players'), 'Ann');
});

scenario('a code that is typed for the next round is not played as a guess', async ({ club, open }) => {
    const [ann, bob] = [await club.signUp('Ann'), await club.signUp('Bob')];
    await club.api(ann, 'duel new Bob --rounds 2');
    for (const token of [ann, bob]) await club.api(token, 'duel code 1', '1234');
    await club.api(ann, 'duel play 1');
    const page = await open(LAPTOP, ann);
    await page.goto('/duel/1');
    await page.getByText("Set a later round's code now").click();
    await guessByKeys(page, '5566');
    await eventually(() => club.sql("SELECT secret FROM duel_codes WHERE round = 2"), '5566');
    assert.equal(triesUsed(club), 0);
});
