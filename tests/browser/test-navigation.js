// Going from page to page and from tab to tab. A browser allows six connections to a host, and
// each page opens a stream.

const assert = require('node:assert/strict');
const { LAPTOP, PHONE, scenario } = require('./scenario.js');
const { button, expectGuesses, expectRow, guessByKeys } = require('./table.js');

const PATHS = ['/', '/play', '/daily', '/duels', '/challenges', '/scores', '/players', '/player/Ann', '/watch/Ann', '/settings'];

for (const [name, device] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
    scenario(`ten pages in one tab of a ${name}, and Back through them all`, async ({ club, open }) => {
        const page = await open(device, await club.signUp('Ann'));
        const titles = [];
        for (const path of PATHS) {
            await Promise.all([page.waitForResponse(/\/events/), page.goto(path)]);
            titles.push(await page.title());
        }
        for (const title of titles.reverse().slice(1)) {
            await page.goBack();
            assert.equal(await page.title(), title);
        }

        club.register('Bob');
        club.as('Bob', 'duel new Ann');
        await page.getByText('Bob invites you').waitFor();
    });
}

scenario('Back leaves a game for the page that started it, however many guesses were made', async ({ club, open }) => {
    const page = await open(LAPTOP, await club.signUp('Ann'));
    await page.goto('/play?new=1');
    await page.getByRole('button', { name: /^super/ }).click();
    await expectRow(page, '_____');
    const miss = club.secret() === '11223' ? '11224' : '11223';
    await guessByKeys(page, miss);
    await expectGuesses(page, [miss]);
    await page.goBack();
    await page.getByRole('heading', { name: 'Choose a board' }).waitFor();
    await button(page, 'Resume').click();
    await expectGuesses(page, [miss]);
});

/** Without a screen every tab counts as visible, so the page is told what a browser would tell it. */
function setHidden(page, hidden) {
    return page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
}

scenario('hidden tabs leave room for a seventh, and catch up when they are shown', async ({ club, open }) => {
    const first = await open(LAPTOP, await club.signUp('Ann'));
    for (const path of PATHS.slice(0, 7)) {
        const page = path === '/' ? first : await first.context().newPage();
        await Promise.all([page.waitForResponse(/\/events/), page.goto(path)]);
        await setHidden(page, true);
    }
    club.register('Bob');
    club.as('Bob', 'duel new Ann');
    await setHidden(first, false);
    await first.getByText('Bob invites you').waitFor();
});
