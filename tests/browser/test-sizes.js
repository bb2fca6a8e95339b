// Every board on a phone 360 px wide.

const assert = require('node:assert/strict');
const { PHONE, scenario } = require('./scenario.js');

const WIDTH = PHONE.viewport.width;
const TARGET = 44;

function range(first, last) {
    return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Runs in the page. */
function measure() {
    const boxes = (selector) =>
        [...document.querySelectorAll(selector)].map((each) => ({ name: each.ariaLabel ?? each.textContent, ...each.getBoundingClientRect().toJSON() }));
    return {
        width: document.documentElement.scrollWidth,
        colours: boxes('[data-digit]'),
        keys: boxes('[data-guess] button'),
        holes: boxes('button[aria-label^="Hole"]'),
    };
}

function faultsOf({ width, keys, holes }) {
    const faults = width > WIDTH ? [`the page is ${width} px wide`] : [];
    for (const box of [...keys, ...holes]) {
        if (Math.round(Math.min(box.width, box.height)) < TARGET) faults.push(`${box.name} is ${box.width} by ${box.height} px`);
        if (box.left < 0 || box.right > WIDTH || box.top < 0 || box.bottom > PHONE.viewport.height) faults.push(`${box.name} is off the screen`);
    }
    const paletteTop = Math.min(...keys.map((box) => box.top));
    if (holes.some((box) => box.bottom > paletteTop)) faults.push('the palette hides the row');
    return faults;
}

async function player({ club, open }) {
    const token = await club.signUp('Ann');
    const page = await open(PHONE, token);
    const faults = [];
    return {
        faults,
        /** Starts a game whose secret is all ones, and returns its id. */
        async start(board, pegs) {
            return (await club.api(token, `play ${board} --secret ${'1'.repeat(pegs)}`)).game.id;
        },
        send: (command) => club.api(token, command),
        async check(board, path) {
            await page.goto(path);
            const measures = await page.evaluate(measure);
            faults.push(...faultsOf(measures).map((fault) => `${board} at ${path}: ${fault}`));
            return measures;
        },
    };
}

scenario('every board fits, with its row and its palette in view and targets of 44 px', async (stage) => {
    const ann = await player(stage);
    for (const pegs of range(2, 8)) {
        for (const colours of range(2, 10)) {
            const board = `${pegs}x${colours}/30${colours % 2 ? '+positional' : ''}`;
            const id = await ann.start(board, pegs);
            await ann.send(`guess ${'12'.padEnd(pegs, '1')}`);
            const measures = await ann.check(board, `/play?game=${id}`);
            assert.deepEqual([measures.holes.length, measures.colours.length], [pegs, colours]);
            await ann.send('resign');
        }
    }
    assert.deepEqual(ann.faults, []);
});

scenario('the last try of the largest board is in view', async (stage) => {
    const ann = await player(stage);
    const id = await ann.start('8x10/30', 8);
    for (const number of range(1, 29)) await ann.send(`guess ${22334400 + number}`);
    assert.equal((await ann.check('8x10/30', `/play?game=${id}`)).holes.length, 8);
    assert.deepEqual(ann.faults, []);
});

scenario('a reviewed game of every width fits', async (stage) => {
    const ann = await player(stage);
    for (const pegs of range(2, 8)) {
        const board = `${pegs}x2`;
        const id = await ann.start(board, pegs);
        for (const digit of '21') await ann.send(`guess ${digit.repeat(pegs)}`);
        await ann.check(board, `/game/${id}`);
    }
    assert.deepEqual(ann.faults, []);
});

scenario('no page is wider than a phone, in any language', async ({ club, open }) => {
    const page = await open(PHONE);
    await club.api(await club.signUp('Ann'), 'challenge new Cup');
    const wide = [];
    for (const lang of ['en', 'es', 'ca'])
        for (const path of ['/', '/puzzles', '/drill', '/rules', '/race', '/duels', '/challenges', '/scores', '/daily', '/player/Ann']) {
            await page.goto(`${path}?lang=${lang}`);
            if ((await page.evaluate(measure)).width > WIDTH) wide.push(`${path} in ${lang}`);
        }
    assert.deepEqual(wide, []);
});
