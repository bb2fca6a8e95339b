// Blocking, moderating, and a player's own data.

const assert = require('node:assert/strict');
const { readFileSync } = require('node:fs');
const { PASSWORD } = require('./club.js');
const { LAPTOP, PHONE, scenario } = require('./scenario.js');
const { button } = require('./table.js');

scenario('a pest is blocked, and a moderator deals with them', async ({ club, open }) => {
    const [ann, pest, mo] = [await club.signUp('Ann'), await club.signUp('Pest'), await club.signUp('Mo')];
    club.register('Owen');
    club.as('Owen', 'admin moderator Mo');
    await club.api(pest, 'challenge new "Rude words"');
    const page = await open(PHONE, ann);
    await page.goto('/');
    await page.getByText('Pest has set a challenge.').waitFor();
    assert.ok(!(await page.content()).includes('Rude words'));

    await page.goto('/player/Pest');
    assert.equal(await page.getByText('Rename or ban').count(), 0);
    await page.getByText('Block', { exact: true }).click();
    await button(page, 'Yes, block').click();
    await button(page, 'Unblock').waitFor();
    await page.goto('/');
    assert.equal(await page.getByText('Pest has set').count(), 0);

    const moderator = await open(LAPTOP, mo);
    await moderator.goto('/challenge/1');
    await moderator.locator('summary', { hasText: 'Remove the title' }).click();
    await button(moderator, 'Yes, remove').click();
    await moderator.getByRole('heading', { name: 'Challenge 1' }).waitFor();
    await moderator.goto('/player/Pest');
    await moderator.getByText('Rename or ban').click();
    await moderator.getByLabel('Name', { exact: true }).fill('Pat');
    await moderator.getByLabel('Name', { exact: true }).press('Enter');
    await moderator.waitForURL('/player/Pat');
    assert.equal(club.sql('SELECT group_concat(action) FROM staff_log WHERE who = \'Mo\''), 'challenge untitle,rename');
});

scenario('a player takes their data and leaves', async ({ club, open, excuse }) => {
    excuse(/status of 401/);
    const page = await open(PHONE, await club.signUp('Ann'));
    await page.goto('/settings');
    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download all of it' }).click();
    assert.equal(JSON.parse(readFileSync(await (await download).path(), 'utf8')).account.name, 'Ann');

    await page.getByText('Delete my account').press('Enter');
    const password = page.getByLabel('Your password');
    await password.fill('not this one');
    await password.press('Enter');
    await page.getByText('That is not your password.').waitFor();
    await password.fill(PASSWORD);
    await password.press('Enter');
    await page.getByText('Your account has been deleted.').waitFor();
    assert.equal(club.sql('SELECT count(*) FROM players'), '0');
    assert.deepEqual(await page.context().cookies(), []);
});
