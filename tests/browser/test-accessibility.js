// axe-core on every page of a club in use, in each theme and at both sizes.

const assert = require('node:assert/strict');
const axe = require('axe-core');
const { LAPTOP, PHONE, REFUSED, eventually, scenario } = require('./scenario.js');
const { button, colour, expectGuesses, guessByKeys, openGame } = require('./table.js');

const STILL = { ...PHONE, reducedMotion: 'reduce' };
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];
const LOOKS = [
    { theme: 'auto', colorScheme: 'light', device: PHONE },
    { theme: 'auto', colorScheme: 'dark', device: LAPTOP },
    { theme: 'colourblind', colorScheme: 'light', device: PHONE, runOnly: COLOUR_RULES },
    { theme: 'colourblind', colorScheme: 'dark', device: PHONE, runOnly: COLOUR_RULES },
];

const MISSING = '/nowhere';
const FOR_VISITORS = ['/', '/rules', '/game/1', '/daily', '/duels', '/duel/1', '/challenges', '/race', '/code', '/?login=1', MISSING];
const FOR_PLAYERS = [
    '/', '/play?new=1', '/play?game=1', '/play?game=2', '/game/1', '/watch/Bob', '/watch/Cy', '/scores', '/players', '/player/Ann',
    '/daily', '/challenges', '/challenge/1', '/duels', '/duel/1', '/coach', '/drill', '/puzzles', '/tutorial', '/worksheet', '/settings', '/race/3', '/race/3?wall=1',
];

const FOR_TEACHERS = ['/teacher', '/teacher/class', '/teacher/pupil/Bob', '/teacher/invite', '/teacher/marks', '/teacher/settings', '/projector/1'];

/** Game 1 is won and game 2 is open. Returns the token of Ann, whose they are. */
async function fill(club) {
    const token = await club.signUp('Ann');
    const ann = async (...commands) => {
        for (const command of commands) await club.api(token, command);
    };
    const miss = () => (club.secret() === '1122' ? '3344' : '1122');
    club.register('Bob', 'Cy');
    await ann('play');
    await ann(`guess ${miss()}`, `guess ${club.secret()}`, 'play easy --secret 1234', 'guess 1325');
    club.as('Bob', 'challenge new Cup', 'duel new Ann');
    for (const start of ['challenge play 1', 'daily', 'play']) {
        club.as('Bob', start);
        club.as('Bob', club.secret());
    }
    club.as('Bob', 'play --secret 1234', '1122');
    await ann('race new', 'race rival 1');
    return token;
}

/** What is serious or critical on the page as it stands, in each look. */
async function audit(page) {
    const faults = [];
    await page.evaluate(axe.source);
    for (const { theme, colorScheme, device, runOnly } of LOOKS) {
        await page.setViewportSize(device.viewport);
        await page.emulateMedia({ colorScheme });
        await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
        const options = { runOnly, preload: false, resultTypes: ['violations'] };
        const violations = await page.evaluate(async (given) => (await window.axe.run(given)).violations, options);
        for (const { id, nodes } of violations.filter(({ impact }) => ['serious', 'critical'].includes(impact)))
            faults.push(`${page.url()} ${theme} ${colorScheme}: ${id} at ${nodes.map(({ target }) => target).join(' and ')}: ${nodes[0].failureSummary}`);
    }
    return faults;
}

async function auditAll(page, paths) {
    const faults = [];
    for (const path of paths) {
        assert.equal((await page.goto(path)).status(), path === MISSING ? 404 : 200, path);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        if (width > PHONE.viewport.width) faults.push(`${path} is ${width} px wide`);
        faults.push(...(await audit(page)));
    }
    return faults;
}

scenario("a visitor's pages", async ({ club, open, excuse }) => {
    excuse(/nowhere: .*status of 404/);
    await fill(club);
    assert.deepEqual(await auditAll(await open(STILL), FOR_VISITORS), []);
});

scenario("a player's pages", async ({ club, open }) => {
    assert.deepEqual(await auditAll(await open(STILL, await fill(club)), FOR_PLAYERS), []);
});

scenario("a teacher's pages", async ({ club, open }) => {
    const token = await fill(club);
    club.as('Bob', 'admin teacher Ann');
    assert.deepEqual(await auditAll(await open(STILL, token), FOR_TEACHERS), []);
});

scenario('a board with notes, a hint, a refusal and the question before resigning', async (stage) => {
    stage.excuse(REFUSED);
    const page = await openGame(stage, STILL);
    await guessByKeys(page, '1166');
    await expectGuesses(page, ['1166']);
    await button(page, 'Hint').tap();
    await page.locator('[data-hint]').waitFor();
    await guessByKeys(page, '12');
    await page.getByRole('alert').waitFor();
    await button(page, 'Notes').tap();
    await colour(page, 6).tap();
    await page.getByText('Resign', { exact: true }).tap();
    assert.deepEqual(await audit(page), []);
});

scenario('the settings give the themes that are audited here, and the language, at once', async ({ club, open }) => {
    const page = await open(STILL, await club.signUp('Ann'));
    const root = (attribute) => page.locator('html').getAttribute(attribute);
    await page.goto('/settings');
    assert.equal(await root('data-theme'), LOOKS[0].theme);
    await button(page, 'Colour-blind').tap();
    await eventually(() => root('data-theme'), LOOKS[2].theme);
    await page.locator('button[value="ca"]').tap();
    await eventually(() => root('lang'), 'ca');
});
