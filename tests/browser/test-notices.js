// Nothing that a player has entered is lost, and nothing happens in silence.

const assert = require('node:assert/strict');
const { CUT_OFF, PHONE, eventually, scenario } = require('./scenario.js');
const { button, colour, expectGuesses, expectRow, guessByTouch, holes, labelsOf, openGame, tapColours, waitOutDoubleTap } = require('./table.js');

function expectCrossed(page, digit) {
    return eventually(() => labelsOf(colour(page, digit)), [`${digit}, crossed out`]);
}

scenario('notes reach a second tab, the shell and another browser, and outlast a hint', async (stage) => {
    const page = await openGame(stage, PHONE);
    const [{ value: token }] = await page.context().cookies();
    const tab = await page.context().newPage();
    await tab.goto('/play?game=1');
    await tapColours(page, '6');
    await button(page, 'Notes').tap();
    await holes(page).first().tap();
    await tapColours(page, '5');
    await expectCrossed(tab, 5);
    await eventually(async () => (await stage.club.api(token, 'board')).game.crossed, '5');

    await button(page, 'Hint').tap();
    await expectRow(page, '1123');
    await waitOutDoubleTap(page);
    await button(page, 'Guess').tap();
    await expectRow(page, '6___');

    const elsewhere = await stage.open(PHONE, token);
    await elsewhere.goto('/play?game=1');
    await expectCrossed(elsewhere, 5);
    await expectRow(elsewhere, '6___');
});

scenario('a guess is one request, and an empty row or a saved setting says so', async (stage) => {
    const page = await openGame(stage, PHONE);
    await button(page, 'Guess').tap();
    await page.getByText('Tap the colours to fill the row first.').waitFor();
    await waitOutDoubleTap(page);
    const [answer] = await Promise.all([page.waitForResponse((each) => each.request().method() === 'POST'), guessByTouch(page, '5566')]);
    await expectGuesses(page, ['5566']);
    assert.equal(answer.status(), 200);
    assert.doesNotMatch(await answer.text(), /<header/);

    await page.goto('/settings');
    await waitOutDoubleTap(page);
    await button(page, 'Dark').tap();
    await page.getByText('Saved', { exact: true }).waitFor();
});

scenario('a page says when it has lost the club, and an update leaves a form as it was', async ({ club, open, excuse }) => {
    excuse(CUT_OFF);
    club.register('Bob');
    const page = await open(PHONE, await club.signUp('Ann'));
    await page.goto('/challenges');
    await page.getByLabel('Title').fill('Half typed');
    await club.stopServer('SIGKILL');
    const notice = page.getByText('The club cannot be reached.');
    await notice.waitFor();
    club.as('Bob', 'challenge new Cup');
    await club.startServer();
    await page.getByRole('link', { name: 'Cup' }).waitFor();
    await notice.waitFor({ state: 'hidden' });
    assert.equal(await page.getByLabel('Title').inputValue(), 'Half typed');
});

scenario("a countdown goes by the club's clock, and a time names a zone that is not the reader's", async ({ club, open }) => {
    const token = await club.signUp('Ann');
    for (const command of ['challenge new Cup --closes 45m', 'play', 'resign']) await club.api(token, command);
    const page = await open({ ...PHONE, timezoneId: 'Asia/Tokyo' }, token);
    await page.clock.setSystemTime(Date.now() + 86400000);
    await page.goto('/challenge/1');
    await page.getByText(/^Time left: 4[45]\smin/).waitFor();
    await page.goto('/game/1');
    await page.locator('.zone', { hasText: 'UTC' }).waitFor();
});

scenario('eight pegs line up at 320 px', async (stage) => {
    const token = await stage.club.signUp('Ann');
    for (const command of ['play 8x10', 'guess 01234567']) await stage.club.api(token, command);
    const page = await stage.open({ ...PHONE, viewport: { width: 320, height: 640 } }, token);
    await page.goto('/play');
    const centres = (selector) => page.locator(selector).evaluateAll((all) => all.map((each) => Math.round(each.getBoundingClientRect().left + each.offsetWidth / 2)));
    assert.deepEqual(await centres('.played .peg'), await centres('.next .hole'));
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});
