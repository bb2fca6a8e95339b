// A teacher's term with no terminal: from the link that the server prints to the marks.

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const { PASSWORD } = require('./club.js');
const { LAPTOP, PHONE, REFUSED, scenario } = require('./scenario.js');
const { button } = require('./table.js');

function workbook(...args) {
    return execFileSync('python3', [`${__dirname}/../workbook.py`, ...args], { encoding: 'utf8' });
}

async function signUpAt(page, url, name) {
    await page.goto(url);
    await page.getByLabel('Name').fill(name);
    await page.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Sign up').click();
}

scenario('a teacher runs a lesson', async ({ club, open, excuse }) => {
    excuse(REFUSED);
    excuse(/\/teacher[^ ]*: .*status of 403/);
    excuse(/login=1.*status of 401/); // the wrong login
    const page = await open(LAPTOP);
    const link = await club.teacherLink();
    await signUpAt(page, link, 'Tess');
    await page.getByRole('link', { name: 'Add a class list' }).click();

    const other = await open(PHONE);
    await signUpAt(other, link, 'Tom');
    await other.getByText('That link has been used').waitFor();

    await page.getByLabel('Or paste it').fill('name\n=Ann\nBob\n<Cy>');
    await button(page, 'Preview').click();
    await page.getByText(/^Line 4: A name cannot have/).waitFor();
    assert.equal(await page.getByLabel('Or paste it').inputValue(), 'name\n=Ann\nBob\n<Cy>');

    workbook('write', 'list.xlsx');
    await page.getByLabel('A file from').setInputFiles('list.xlsx');
    await page.getByLabel('The group').fill('5A');
    await button(page, 'Preview').last().click();
    await page.getByText('2 accounts would be made.').waitFor();
    assert.equal(club.sql('SELECT count(*) FROM listings'), '0');
    await button(page, 'Go ahead').click();
    const slip = page.locator('.slips li', { hasText: 'Ben Okoro' });
    await slip.getByRole('img', { name: `${club.url}/?login=1&name=bokoro` }).waitFor();
    const [login, password] = await slip.locator('dd').allTextContents();

    const asked = page.waitForEvent('dialog').then((dialog) => dialog.accept());
    await page.getByRole('link', { name: 'Lesson' }).click();
    await asked; // the slips were neither printed nor downloaded

    await other.goto('/?login=1&name=bokoro');
    assert.equal(await other.getByLabel('Name or login name').inputValue(), 'bokoro');
    await other.getByLabel('Name or login name').fill('Ben');
    await other.getByLabel('Password').fill(password);
    await other.locator('.button.primary', { hasText: 'Log in' }).click();
    await other.getByText('The name or the password is wrong.').waitFor();
    assert.equal(await other.locator('.refusal .button').count(), 0);

    await page.getByLabel('Title').fill('Cop');
    await button(page, 'Set the challenge').click();
    await page.getByText('not begun: 2').waitFor();
    await page.getByText('Change the title or the times').click();
    await page.getByLabel('Title').last().fill('Cup');
    await page.getByLabel('Title').last().press('Enter');
    await page.getByRole('heading', { name: 'Cup' }).waitFor();
    await page.getByText('Give more time').click();
    await page.getByRole('combobox', { name: 'For' }).selectOption('Núria Puig');
    await page.getByLabel('Until').fill(`${new Date().getFullYear() + 2}-06-01T18:00`);
    await page.getByLabel('Until').press('Enter');
    await page.getByText(/^Núria Puig has until/).waitFor();
    const projector = await open(LAPTOP);
    await projector.goto('/projector/1');
    assert.equal(await projector.getByText('Cup').count(), 0); // the class list has closed the club
    await projector.context().addCookies(await page.context().cookies());
    await projector.goto('/projector/1');
    const { token } = await club.api('', `login ${login} --password-stdin`, password);
    await club.api(token, 'challenge play 1');
    await page.getByText('not begun: 1, playing: 1').waitFor();
    await club.api(token, club.secret());
    await projector.getByText('Ben Okoro').waitFor();

    const pupil = await open(PHONE, token);
    for (const path of ['', '/class', '/invite', '/marks', '/marks.xlsx', '/report.xlsx', '/settings', '/pupil/Tess'])
        assert.equal((await pupil.goto(`/teacher${path}`)).status(), 403);

    await club.api(token, 'challenge new Mine');
    await page.reload();
    await page.getByRole('heading', { name: 'Cup' }).waitFor();

    await page.getByRole('link', { name: 'Marks' }).click();
    const download = page.waitForEvent('download');
    await button(page, 'Download for a spreadsheet').click();
    assert.equal((await download).suggestedFilename(), 'marks.xlsx');
    assert.deepEqual(workbook('read', await (await download).path()).split('\n'), [
        'A1="Player" B1="Group" C1="Cup (still open)" D1="Dailies" E1="Ranked games" F1="Skill" G1="Puzzles" H1="pupil_id"',
        'A2="Ben Okoro" B2="5A" C2=1 D2=0 E2=0 G2=0',
        'A3="Núria Puig" B3="7" C3="not begun" D3=0 E3=0 G3=0',
        '',
    ]);

    await page.goto('/teacher/settings');
    await page.getByLabel('Title').fill('Chess');
    await page.getByLabel('Time zone').fill('Europe/Madrid');
    await page.getByLabel('Time zone').press('Enter');
    await button(page, 'Saved').waitFor();
    assert.equal(await page.getByLabel('Title').inputValue(), 'Chess');

    await page.goto('/teacher/pupil/Ben%20Okoro');
    await page.getByLabel('Login name').fill('benji');
    await page.getByLabel('Name', { exact: true }).fill('Ben Okori');
    await page.getByLabel('Name', { exact: true }).press('Enter');
    await page.waitForURL('/teacher/pupil/Ben%20Okori');
    await page.getByRole('heading', { name: 'Ben Okori' }).waitFor();
    await page.getByLabel('Login name').press('Enter');
    await page.locator('form', { hasText: 'Login name' }).getByRole('button', { name: 'Saved' }).waitFor();
    assert.equal(club.sql('SELECT name FROM players WHERE login = \'benji\''), 'Ben Okori');

    await page.goto('/teacher/pupil/Tess');
    assert.equal(await page.getByText(/^(Ban|Delete)$/).count(), 0);
    await page.getByText('New password', { exact: true }).click();
    await button(page, 'Yes, change').click();
    await page.locator('.slips li', { hasText: 'Tess' }).waitFor();

    await page.goto('/teacher/class?group=5A');
    await page.getByText('Delete', { exact: true }).click();
    await page.getByText('The club has no record of a backup. Delete the 1 pupil of 5A').waitFor();
    await button(page, 'Yes, delete').click();
    await page.waitForURL('/teacher/class');
    assert.equal(await page.getByText('Ben Okori').count(), 0);
});

scenario('a list that is not UTF-8 is refused until its language is chosen', async ({ club, open, excuse }) => {
    excuse(REFUSED);
    const page = await open(PHONE);
    await signUpAt(page, await club.teacherLink(), 'Tess');
    await page.getByRole('link', { name: 'Add a class list' }).click();
    const buffer = Buffer.from('name\nJi\xF8\xED Dvo\xF8\xE1k\n', 'latin1');
    await page.getByLabel('A file from').setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
    await button(page, 'Preview').click();
    await page.getByText(/^Line 2: This is not text in UTF-8/).waitFor();
    await page.getByLabel('The language of the file').first().selectOption('WINDOWS-1252');
    await page.getByRole('cell', { name: 'Jiøí Dvoøák' }).waitFor();
    await page.getByLabel('The language of the file').selectOption('WINDOWS-1250');
    await page.getByRole('cell', { name: 'Jiří Dvořák' }).waitFor();
    await button(page, 'Go ahead').click();
    await page.getByText('Sign-up is now closed').waitFor();
    assert.equal(club.sql('SELECT name FROM listings'), 'Jiří Dvořák');

    await page.goto('/teacher/class');
    await page.getByText('The file is not in UTF-8').click();
    await page.getByLabel('The language of the file').selectOption('WINDOWS-1251');
    await page.getByLabel('Or paste it').fill('Zoë Lee');
    await button(page, 'Preview').click();
    await page.getByRole('cell', { name: 'Zoë Lee' }).waitFor();
});

scenario('the preview asks what the columns are, and whether two rows are one pupil', async ({ club, open, excuse }) => {
    excuse(REFUSED);
    club.register('Jan Wilk');
    const page = await open(LAPTOP);
    await signUpAt(page, await club.teacherLink(), 'Tess');
    await page.getByRole('link', { name: 'Class list' }).click();
    await page.getByLabel('Or paste it').fill('Lista;;\nImię;Nazwisko;Klasa\nOla;Nowak;4a\nJan;Wilk;4a');
    await button(page, 'Preview').click();
    const choose = async (label, option) => {
        const loaded = page.waitForEvent('load');
        await page.getByLabel(label).selectOption({ label: option });
        await loaded;
    };
    await choose('The headings are on', 'Line 2');
    await choose('Column 2', 'first name');
    await choose('Column 1', 'first name');
    await choose('Column 3', 'group');
    await choose('Column 2', 'surname');
    await page.getByText('Jan Wilk (4a) has the same name as Jan Wilk (no group)').waitFor();
    await page.getByLabel('Two pupils').check();
    await button(page, 'Preview').first().click();
    await button(page, 'Go ahead').click();
    await page.getByText('2 accounts made.').waitFor();
    assert.equal(club.sql('SELECT group_concat(name) FROM players WHERE group_name = \'4a\''), 'Ola Nowak,Jan Wilk 4a');
});

scenario('a class joins by a link', async ({ club, open, excuse }) => {
    excuse(/\/join\/.*status of 4/);
    const page = await open(LAPTOP);
    await signUpAt(page, await club.teacherLink(), 'Tess');
    await page.getByRole('link', { name: 'Invitations' }).click();
    await page.getByLabel('The group').fill('5B');
    await button(page, 'Make a link').click();
    await page.getByText('40 uses left').waitFor();
    const link = `/join/${club.sql('SELECT key FROM invitations')}`;

    const pupil = await open(PHONE);
    await signUpAt(pupil, link, 'Ann Lee');
    await pupil.waitForURL('/');
    await page.getByRole('link', { name: 'Ann Lee' }).waitFor();
    assert.equal(club.sql('SELECT name FROM players WHERE group_name = \'5B\''), 'Ann Lee');

    await button(page, 'Withdraw').click();
    await page.getByText('withdrawn').waitFor();
    const late = await open(PHONE);
    await late.goto(link);
    await late.getByText('That invitation has ended.').waitFor();
});
