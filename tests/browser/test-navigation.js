// Going from page to page in one tab. A browser allows six connections to a host, and each page
// opens a stream.

const { LAPTOP, PHONE, eventually, scenario } = require('./scenario.js');
const { button, expectGuesses, expectRow, guessByKeys } = require('./table.js');

const PATHS = ['/', '/play', '/daily', '/duels', '/challenges', '/scores', '/players', '/player/Ann', '/watch/Ann', '/settings'];

/** Playwright's own goBack waits for a load, which a page from the browser's cache never has. */
function back(page) {
    return page.evaluate(() => window.history.back());
}

/** Through a session of its own, since Playwright loses track of a page that comes from that cache. */
async function evaluator(page) {
    const session = await page.context().newCDPSession(page);
    return async (expression) => (await session.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
}

for (const [name, device] of Object.entries({ phone: PHONE, laptop: LAPTOP })) {
    scenario(`ten pages in one tab of a ${name}, and Back through them all`, async ({ club, open }) => {
        const page = await open(device, await club.signUp('Ann'));
        const evaluate = await evaluator(page);
        const titles = [];
        for (const path of PATHS) {
            await Promise.all([page.waitForResponse(/\/events/), page.goto(path)]);
            titles.push(await page.title());
        }
        for (const title of titles.reverse().slice(1)) {
            await evaluate('history.back()');
            await eventually(() => evaluate('document.readyState + document.title'), `complete${title}`);
        }

        club.register('Bob');
        club.as('Bob', 'duel new Ann');
        await eventually(() => evaluate('document.body.textContent.includes("Bob invites you")'), true);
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
    await back(page);
    await page.getByRole('heading', { name: 'Choose a board' }).waitFor();
    await button(page, 'Resume').click();
    await expectGuesses(page, [miss]);
});
