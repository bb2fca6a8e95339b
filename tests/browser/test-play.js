// From the front door to a won game: by touch, by keys, and without scripts.

const assert = require('node:assert/strict');
const { PASSWORD } = require('./club.js');
const { LAPTOP, PHONE, REFUSED, eventually, scenario } = require('./scenario.js');
const { button, colour, expectGuesses, expectRow, guessByKeys, guessByTouch, holes, labelsOf, openGame, tapColours, waitOutDoubleTap } = require('./table.js');

async function fillDoor(page, name, password) {
    await page.getByLabel('Name', { exact: true }).fill(name);
    await page.getByLabel('Password', { exact: true }).fill(password);
}

function missOf(secret) {
    return secret === '1122' ? '3344' : '1122';
}

scenario('a visitor signs up on a phone and wins by touch', async ({ club, open }) => {
    const page = await open(PHONE);
    await page.goto('/?login=1');
    await fillDoor(page, 'Núria', PASSWORD);
    await button(page, 'Sign up').tap();
    await page.getByRole('heading', { name: 'Núria' }).waitFor();
    await waitOutDoubleTap(page);
    await page.getByRole('button', { name: /^Play/ }).tap();
    await expectRow(page, '____');

    await tapColours(page, '123');
    await holes(page).nth(1).tap();
    await tapColours(page, '65');
    await expectRow(page, '1635');
    for (const row of ['163_', '16__', '1___', '____']) {
        await button(page, 'Erase').tap();
        await expectRow(page, row);
    }

    const secret = club.secret();
    await guessByTouch(page, missOf(secret));
    await expectGuesses(page, [missOf(secret)]);
    await guessByTouch(page, secret);
    await page.locator('#table').getByText('Solved in 2 guesses').waitFor();
    await page.locator('#table').getByText(`The secret was ${secret}`).waitFor();
    await page.reload();
    await waitOutDoubleTap(page);
    await button(page, 'Play again').tap();
    await expectRow(page, '____');
    await expectGuesses(page, []);
});

scenario('a player logs in on a laptop and wins by keys, hearing each clue', async ({ club, open, excuse }) => {
    excuse(/status of 40[13]/);
    await club.api(await club.signUp('Ann'), 'play --secret 1234');
    const page = await open(LAPTOP);
    await page.goto('/play?login=1');
    await fillDoor(page, 'Ann', 'not the password');
    await page.keyboard.press('Enter');
    await page.getByRole('alert').waitFor();
    await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
    await page.keyboard.press('Enter');
    await expectRow(page, '____');

    await page.keyboard.type('19a56');
    await expectRow(page, '156_');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type('325');
    await expectRow(page, '1325');
    await page.keyboard.press('Enter');
    const spoken = () => page.locator('#spoken').textContent();
    await eventually(spoken, 'Move 1: 1 3 2 5. 1 exact, 2 misplaced.');
    await guessByKeys(page, '1234');
    await expectGuesses(page, ['1325', '1234']);
    assert.match(await spoken(), /4 exact.*Solved in 2 guesses.*The secret was 1234/);
});

scenario('Enter sends the guess after a click on a colour, and after Hint', async (stage) => {
    const page = await openGame(stage, LAPTOP);
    for (const digit of '1122') await colour(page, digit).click();
    await page.keyboard.press('Enter');
    await expectGuesses(page, ['1122']);
    await button(page, 'Hint').click();
    await page.locator('[data-hint]').waitFor();
    await guessByKeys(page, '3344');
    await expectGuesses(page, ['1122', '3344']);
});

scenario('notes and a begun row survive a reload, and a held peg starts the next row', async (stage) => {
    const page = await openGame(stage, PHONE);
    await tapColours(page, '15');
    await button(page, 'Notes').tap();
    await colour(page, 6).tap();
    await holes(page).first().tap();
    await page.reload();
    assert.deepEqual(await labelsOf(holes(page)), ['Hole 1, 1, held', 'Hole 2, 5', 'Hole 3', 'Hole 4']);
    await button(page, '6, crossed out').waitFor();

    await guessByTouch(page, '22');
    await expectGuesses(page, ['1522']);
    await expectRow(page, '1___');
    await button(page, '6, crossed out').waitFor();

    await page.goto('/play?new=1');
    await waitOutDoubleTap(page);
    await page.getByRole('button', { name: /^classic/ }).tap();
    await expectRow(page, '____');
    await button(page, '6').waitFor();
});

scenario('without JavaScript a guess is a text field', async ({ club, open, excuse }) => {
    excuse(REFUSED);
    const page = await open({ ...PHONE, javaScriptEnabled: false });
    await page.goto('/?login=1');
    await fillDoor(page, 'Ann', PASSWORD);
    await button(page, 'Sign up').tap();
    await page.getByRole('button', { name: /^Play/ }).tap();
    const field = page.getByLabel('Your guess');
    const guess = async (digits) => {
        await field.fill(digits);
        await button(page, 'Guess').tap();
    };
    await guess('12');
    await page.getByRole('alert').getByText('4 digits').waitFor();
    assert.equal(await field.inputValue(), '12');
    assert.equal(await colour(page, 1).count(), 0);

    const secret = club.secret();
    await guess(missOf(secret));
    await expectGuesses(page, [missOf(secret)]);
    await guess(secret);
    await page.getByText('Solved in 2 guesses').waitFor();
});
