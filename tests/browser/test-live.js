// Pages that follow what is done in a shell, with no reload.

const assert = require('node:assert/strict');
const { CUT_OFF, LAPTOP, PHONE, eventually, scenario } = require('./scenario.js');
const { button, expectGuesses, expectRow, guessByTouch, openGame, tapColours } = require('./table.js');

scenario('a phone and a shell fight a duel', async ({ club, open }) => {
    const page = await open(PHONE, await club.signUp('Ann'));
    club.register('Bob');
    const bob = club.shell('Bob');
    await page.goto('/');
    await bob('duel new Ann');
    await page.locator('#news').getByText('Bob invites you to a rated duel').waitFor();

    await page.goto('/duel/1');
    await bob('duel code 1', '1234');
    await tapColours(page, '6543');
    await expectRow(page, '6543');
    await button(page, 'Accept, with this code').tap();
    await button(page, 'Play').tap();
    await expectRow(page, '____');

    await tapColours(page, '11');
    await bob('duel play 1');
    await bob('6655');
    await expectGuesses(page.locator('#side0'), ['6655']);
    await expectRow(page, '11__');
    await guessByTouch(page, '22');
    await expectGuesses(page.locator('#table'), ['1122']);
    await guessByTouch(page, '1234');
    await page.locator('#table').getByText('Solved in 2 guesses').waitFor();

    await bob('5544');
    assert.equal((await bob('6543')).game.state, 'won');
    await page.getByText('Ann wins duel 1, with 2 guesses against 3').waitFor();
    assert.equal((await bob('duel show 1')).duel.winner, 'Ann');
});

scenario('a watched game keeps going across restarts of the server', async ({ club, open, excuse }) => {
    excuse(CUT_OFF);
    club.register('Bob');
    const bob = club.shell('Bob');
    const page = await open(LAPTOP);
    await page.goto('/watch/Bob');
    await bob('play --secret 1234');
    const guesses = ['1122'];
    await bob('1122');
    await expectGuesses(page, guesses);

    for (const [signal, missed] of [['SIGTERM', '3344'], ['SIGKILL', '5566']]) {
        await club.stopServer(signal);
        await bob(missed);
        guesses.push(missed);
        await club.startServer();
        await expectGuesses(page, guesses);
    }
    await bob('1234');
    await expectGuesses(page, [...guesses, '1234']);
    await page.locator('#table').getByText('The secret was 1234').waitFor();
});

scenario('a move in another tab shows on the board, and a logout there ends the page', async (stage) => {
    stage.excuse(/status of 401/);
    const page = await openGame(stage, PHONE);
    const [{ value: token }] = await page.context().cookies();
    await stage.club.api(token, 'guess 1122');
    await expectGuesses(page, ['1122']);
    await guessByTouch(page, '3344');
    await expectGuesses(page, ['1122', '3344']);
    await stage.club.api(token, 'logout');
    await page.getByRole('link', { name: 'Log in' }).waitFor();
    assert.equal(await button(page, 'Guess').count(), 0);
});

scenario("a half-entered code outlasts the other player's acceptance", async ({ club, open }) => {
    const token = await club.signUp('Ann');
    club.register('Bob');
    await club.api(token, 'duel new Bob');
    const page = await open(PHONE, token);
    await page.goto('/duel/1');
    await tapColours(page, '65');
    const pulse = () => page.locator('main').getAttribute('data-pulse');
    const before = await pulse();
    club.as('Bob', 'duel code 1', '1234');
    await eventually(async () => (await pulse()) === before, false);
    await expectRow(page, '65__');
});
