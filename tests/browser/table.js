// Reading and working the board, by what a screen reader is told of it.

const { eventually } = require('./scenario.js');

function button(page, name) {
    return page.getByRole('button', { name, exact: true });
}

/** A test taps faster than a person, so a new button in the same spot would take it for a double tap. */
function waitOutDoubleTap(page) {
    return page.waitForFunction(() => Date.now() - (JSON.parse(sessionStorage.getItem('last tap'))?.time ?? 0) > 550);
}

function colour(page, digit) {
    return page.locator(`[data-digit="${digit}"]:visible`);
}

function holes(page) {
    return page.getByRole('button', { name: /^Hole \d/ });
}

function labelsOf(locator) {
    return locator.evaluateAll((all) => all.map((each) => each.getAttribute('aria-label')));
}

/** Waits until the row being filled is this one, with _ for an empty hole. */
function expectRow(page, row) {
    return eventually(async () => (await labelsOf(holes(page))).map((label) => label.split(', ')[1] ?? '_').join(''), row);
}

/** Waits until these are the guesses that can be seen in a part of the page. */
function expectGuesses(part, guesses) {
    const read = async () => {
        const moves = await part.getByRole('listitem').getByText(/^Move \d+:/).filter({ visible: true }).allTextContents();
        return moves.map((move) => move.split(/[:.]/)[1].replace(/\D/g, ''));
    };
    return eventually(read, guesses);
}

async function tapColours(page, digits) {
    for (const digit of digits) await colour(page, digit).tap();
}

async function guessByTouch(page, digits) {
    await tapColours(page, digits);
    await button(page, 'Guess').tap();
}

async function guessByKeys(page, digits) {
    await page.keyboard.type(digits);
    await page.keyboard.press('Enter');
}

/** Ann's tab, at a new practice game whose secret is 1234. */
async function openGame({ club, open }, device, board = 'classic') {
    const token = await club.signUp('Ann');
    await club.api(token, `play ${board} --secret 1234`);
    const page = await open(device, token);
    await page.goto('/play?game=1');
    return page;
}

module.exports = { button, colour, expectGuesses, expectRow, guessByKeys, guessByTouch, holes, labelsOf, openGame, tapColours, waitOutDoubleTap };
