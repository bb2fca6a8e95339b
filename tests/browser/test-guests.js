// A visitor plays at once, passes a link on, and signs up without losing anything.

const assert = require('node:assert/strict');
const { PASSWORD } = require('./club.js');
const { PHONE, REFUSED, eventually, scenario } = require('./scenario.js');
const { button, expectGuesses, expectRow, guessByTouch, tapColours, waitOutDoubleTap } = require('./table.js');

const PLAYERS = 'SELECT count(*) FROM players';

function link(page, name) {
    return page.getByRole('link', { name, exact: true });
}

/** The secret is drawn only with the first guess, so that guess is refused and can never be a lucky one. */
async function beginWithShortGuess({ excuse }, page) {
    excuse(REFUSED);
    await guessByTouch(page, '1');
    await page.getByRole('alert').waitFor();
    await button(page, 'Erase').tap();
    await waitOutDoubleTap(page);
}

function missOf(secret) {
    return secret === '1122' ? '3344' : '1122';
}

async function signUp(page, name) {
    await waitOutDoubleTap(page);
    await link(page, 'Sign up').tap();
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.getByRole('banner').getByRole('link', { name }).waitFor();
}

scenario('the first tap places a peg, the game outlasts a restart, and signing up keeps it', async (stage) => {
    const { club, open, excuse } = stage;
    const page = await open(PHONE);
    await page.goto('/');
    await tapColours(page, '3');
    await expectRow(page, '3___');
    assert.equal(club.sql(PLAYERS), '0');
    await button(page, 'Erase').tap();

    await beginWithShortGuess(stage, page);
    const secret = club.secret();
    await guessByTouch(page, missOf(secret));
    await expectGuesses(page, [missOf(secret)]);
    assert.equal(club.sql(`SELECT (${PLAYERS}), count(*) FROM games`), '1|1');

    excuse(/net::ERR_|status of (429|503)/);
    await club.stopServer('SIGKILL');
    await club.startServer();
    await page.goto('/');
    await expectGuesses(page, [missOf(secret)]);
    await guessByTouch(page, secret);
    await page.getByText(/^With an account, these \d+ points/).waitFor();
    assert.deepEqual((await club.api('', 'scores')).rows, []);

    await signUp(page, 'Núria');
    await expectGuesses(page, [missOf(secret), secret]);
    assert.deepEqual((await club.api('', 'scores')).rows.map((row) => row.player), ['Núria']);
    assert.equal(club.sql(PLAYERS), '1');
});

scenario('a guest hides a code, a friend cracks it by its link, and is offered to send one back', async ({ open }) => {
    const maker = await open(PHONE);
    await maker.goto('/');
    await link(maker, 'Crack my code').tap();
    await tapColours(maker, '6543');
    await button(maker, 'Get a link to send').tap();
    const address = await maker.locator('#link .share').textContent();
    assert.match(address, /^http:\/\/127\.0\.0\.1:\d+\/c\/\w{24}$/);
    await maker.getByRole('img', { name: address }).waitFor();

    const friend = await open(PHONE);
    await friend.goto(address);
    assert.equal(await friend.locator('meta[property="og:title"]').getAttribute('content'), 'Crack my code · Mastermind');
    await guessByTouch(friend, '1122');
    await expectGuesses(friend, ['1122']);
    await friend.getByLabel('Your name, so that your friends know you').fill('Pau');
    await button(friend, 'Save').tap();
    await maker.getByRole('cell', { name: 'Pau (guest)' }).waitFor();
    await waitOutDoubleTap(friend);
    await guessByTouch(friend, '6543');
    await link(friend, 'Send one back').waitFor();

    await maker.getByRole('link', { name: '#1' }).tap();
    await expectGuesses(maker.locator('.table'), ['1122', '6543']);
});

scenario('a link is copied on plain HTTP, where a page has no clipboard', async ({ club, open }) => {
    const token = await club.signUp('Ann');
    const { challenge } = await club.api(token, 'challenge new Cup');
    const page = await open(PHONE, token);
    await page.addInitScript(() => {
        delete Navigator.prototype.clipboard;
        document.addEventListener('copy', () => (window.copied = String(document.getSelection())));
    });
    await page.goto('/challenge/1');
    await button(page, 'Copy the link').tap();
    await button(page, 'Copied').waitFor();
    assert.equal(await page.evaluate(() => window.copied), challenge.link);
});

scenario('a visitor can begin the tutorial, a puzzle, the daily and a duel with the computer', async (stage) => {
    const { club, open } = stage;
    const pages = await Promise.all([1, 2, 3, 4].map(() => open(PHONE)));
    await Promise.all(['/tutorial', '/puzzles', '/daily', '/duels'].map((path, index) => pages[index].goto(path)));
    assert.equal(club.sql(PLAYERS), '0');
    const [tutorial, puzzles, daily, duels] = pages;

    await guessByTouch(tutorial, '1234');
    await tutorial.getByRole('status').waitFor();
    await button(puzzles, 'Start').first().tap();
    await button(puzzles, 'Answer').waitFor();
    await button(duels, 'Play').tap();
    await duels.waitForURL('**/duel/1');

    await beginWithShortGuess(stage, daily);
    await daily.reload(); // The page is live, and would otherwise change to the new game's between two taps.
    await guessByTouch(daily, club.secret());
    await daily.getByText('Your streak: 1 day.').waitFor();
    assert.equal(club.sql('SELECT count(*) FROM players WHERE guest'), '4');
    assert.equal(await daily.locator('#standings tbody tr').count(), 0);
    await signUp(daily, 'Ann');
    await daily.locator('#standings').getByRole('link', { name: 'Ann' }).waitFor();
    await daily.getByText('Your streak: 1 day.').waitFor();
});

scenario('a language is chosen with no account, and logging in returns to the page', async ({ club, open }) => {
    await club.signUp('Ann');
    const page = await open(PHONE);
    await page.goto('/');
    await page.locator('a[lang="es"]').tap();
    await button(page, 'Borrar').waitFor();
    await page.goto('/scores/super?period=week');
    await eventually(() => page.locator('html').getAttribute('lang'), 'es');
    await waitOutDoubleTap(page);
    await page.locator('#own a').tap();
    await page.locator('[name="arg"]').fill('Ann');
    await page.locator('[name="line"]').fill(PASSWORD);
    await page.keyboard.press('Enter');
    await page.waitForURL('**/scores/super?period=week');
    await page.getByRole('banner').getByRole('link', { name: 'Ann' }).waitFor();
    assert.equal(club.sql(PLAYERS), '1');
});
