// What two people do at one device, or one after the other; and the coach at a player's side.

const assert = require('node:assert/strict');
const { PASSWORD } = require('./club.js');
const { PHONE, eventually, scenario } = require('./scenario.js');
const { button, expectRow, guessByTouch, tapColours, waitOutDoubleTap } = require('./table.js');

scenario('two take turns at one phone, and ask for one rematch', async ({ club, open }) => {
    const page = await open(PHONE, await club.signUp('Ann'));
    const other = await open(PHONE, await club.signUp('Bob'));
    await page.goto('/duels?with=Bob');
    await button(page, 'Invite to a duel').tap();
    await page.waitForURL('**/duel/1');
    await waitOutDoubleTap(page);
    await page.getByText('Take turns on this device').tap();
    await page.getByLabel("The other player's password").fill(PASSWORD);
    await button(page, 'Start').tap();
    await button(page, 'Start').waitFor({ state: 'detached' });
    await tapColours(page, '1234');
    await button(page, 'Set this code').tap();
    await page.getByText('Bob sets a code for Ann').waitFor();
    await tapColours(page, '6655');
    await button(page, 'Accept, with this code').tap();

    await button(page, 'Play as Ann').tap();
    await expectRow(page, '____');
    await guessByTouch(page, '6655');
    await page.getByText('Pass the device to Bob.').waitFor();
    await button(page, 'Play as Bob').press('Enter');
    await expectRow(page, '____');
    await guessByTouch(page, '1234');
    await button(page, 'Rematch').waitFor();

    await other.goto('/duel/1');
    await button(other, 'Rematch').tap();
    await waitOutDoubleTap(page);
    await page.getByRole('link', { name: 'Join the rematch' }).tap();
    await page.waitForURL('**/duel/2');
});

scenario('a hint fills the row, a proof is given, and a won game leaves no notes', async ({ club, open }) => {
    const page = await open(PHONE, await club.signUp('Ann'));
    await page.goto('/play?new=1');
    await page.getByText('More options').tap();
    await page.getByLabel('Practise against this secret').fill('3456');
    await button(page, 'Start').tap();
    await waitOutDoubleTap(page);
    await button(page, 'Hint').tap();
    await expectRow(page, '1123');
    await waitOutDoubleTap(page);
    await button(page, 'Guess').tap();
    await expectRow(page, '____');
    await waitOutDoubleTap(page);
    await button(page, 'Explain').tap();
    await page.locator('#table').getByText('has no exact marks').waitFor();

    const notes = () => page.evaluate(() => localStorage.length);
    assert.equal(await notes(), 1);
    await guessByTouch(page, '3456');
    await eventually(notes, 0);
    await waitOutDoubleTap(page);
    await page.goto('/game/1');
    await page.getByRole('link', { name: 'Explain' }).tap();
    await page.locator('#proof').getByText('has no exact marks').waitFor();
});

scenario('a player alone duels the computer, and watches it break their code', async ({ club, open }) => {
    const page = await open(PHONE, await club.signUp('Ann'));
    await page.goto('/duels');
    await page.getByText('Duel the computer').tap();
    await page.locator('#computer').getByLabel('5', { exact: true }).check();
    await button(page, 'Start').tap();
    await page.waitForURL('**/duel/1');
    await tapColours(page, '3415');
    await button(page, 'Set this code').tap();
    await page.getByText('Computer (5) broke your code in').waitFor();
    await button(page, 'Play').tap();
    await expectRow(page, '____');
    await guessByTouch(page, club.secret());
    await page.getByText(/^Skill \d+ of 100/).waitFor();
    await button(page, 'Rematch').press('Enter');
    await page.waitForURL('**/duel/2');
});
