// The tutorial, guidance in practice, puzzles and the worksheet.

const assert = require('node:assert/strict');
const { LAPTOP, PHONE, scenario } = require('./scenario.js');
const { button, expectGuesses, expectRow, guessByTouch, openGame, tapColours, waitOutDoubleTap } = require('./table.js');

scenario('a new player takes the tutorial, and goes on to a game', async ({ club, open }) => {
    const page = await open(PHONE, await club.signUp('Ann'));
    await page.goto('/');
    await page.getByRole('link', { name: /New to the game/ }).tap();
    await guessByTouch(page, '555');
    await page.getByText('5 is not in the code.').waitFor();
    for (const [step, guess] of ['145', '312', '443', '222'].entries()) {
        await page.getByText(`step ${step + 1} of 5`).waitFor();
        await expectRow(page, '___');
        await guessByTouch(page, guess);
        await page.getByRole('link', { name: 'Next' }).tap();
    }
    await page.getByText('step 5 of 5').waitFor();
    await guessByTouch(page, '455');
    await page.getByText('Move 2 had shown that 4 is not first.').waitFor();
    await guessByTouch(page, '544');
    await expectGuesses(page, ['123', '411', '255', '544']);
    assert.equal(club.sql('SELECT count(*) FROM games'), '0');
    await button(page, 'Play').press('Enter');
    await expectRow(page, '____');
    await page.goto('/');
    assert.equal(await page.getByText('New to the game?').count(), 0);
});

scenario('practice nudges, and shows what is known', async (stage) => {
    const page = await openGame(stage, PHONE);
    await guessByTouch(page, '5566');
    await page.getByRole('list', { name: 'Known:' }).getByText('5 out').waitFor();
    await guessByTouch(page, '1555');
    await page.locator('.nudge').getByText('Move 1 had shown that there is no 5.').waitFor();
});

scenario('a puzzle keeps a begun answer through a hint, and ends with its proof', async ({ club, open }) => {
    const page = await open(PHONE, await club.signUp('Ann'));
    await page.goto('/puzzles');
    await button(page, 'Start').first().tap();
    await expectRow(page, '____');
    const secret = club.sql('SELECT secret FROM puzzles');
    await tapColours(page, secret[0]);
    await button(page, 'Hint').tap();
    await page.getByText('not rated', { exact: true }).waitFor();
    await tapColours(page, secret.slice(1));
    await button(page, 'Answer').tap();
    await page.getByText('Solved!').waitFor();
    await page.getByText(`So the code is ${secret}.`).waitFor();
    await waitOutDoubleTap(page);
    await button(page, 'Next puzzle').tap();
    await expectRow(page, '____');
});

scenario('a worksheet prints its answers on a page of their own, and can be had again', async ({ open }) => {
    const page = await open(LAPTOP);
    await page.goto('/worksheet?level=1');
    const questions = await page.locator('.questions').innerText();
    await page.getByRole('link', { name: 'A link to this very sheet' }).click();
    await page.waitForURL(/seed=/);
    assert.equal(await page.locator('.questions').innerText(), questions);
    const pdf = (await page.pdf({ format: 'A4' })).toString('latin1');
    assert.equal(pdf.match(/\/Type \/Page\b/g).length, 2);
});

scenario('a habit leads to a drill, whose answers are explained at once', async ({ club, open }) => {
    const token = await club.signUp('Ann');
    for (let game = 0; game < 3; game++)
        for (const line of ['play --secret 1156', '1123', '1124', '1125', '1156']) await club.api(token, line);
    const page = await open(PHONE, token);
    await page.goto('/player/Ann');
    await page.getByText('To work on: Changing too little').waitFor();
    await button(page, 'Drill this habit').tap();
    await page.getByText('This is from your game').waitFor();
    for (let question = 1; question <= 5; question++) {
        await page.getByText(`Drill, ${question} of 5`).waitFor();
        await page.locator('form.drill button').first().press('Enter');
        await page.getByText('the answer').waitFor();
        if (question < 5) await page.getByRole('link', { name: 'Next' }).press('Enter');
    }
    await page.getByText(/The drill is over: \d of 5 right/).waitFor();
});

scenario("a worksheet's link gives anyone the same sheet", async ({ club, open }) => {
    const token = await club.signUp('Ann');
    await club.api(token, 'config board bulls');
    const page = await open(LAPTOP, token);
    await page.goto('/worksheet');
    const answers = await page.locator('.answers h3').allTextContents();
    const other = await open(LAPTOP);
    await other.goto(await page.getByRole('link', { name: 'A link to this very sheet' }).getAttribute('href'));
    assert.equal(answers.length, 6);
    assert.deepEqual(await other.locator('.answers h3').allTextContents(), answers);
});
