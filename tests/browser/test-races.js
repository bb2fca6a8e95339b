// Whole races, with phones, a wall and a shell in one room.

const assert = require('node:assert/strict');
const { CUT_OFF, LAPTOP, PHONE, eventually, scenario } = require('./scenario.js');
const { button, expectGuesses, expectRow, guessByTouch, tapColours, waitOutDoubleTap } = require('./table.js');

function secretOf(club, round) {
    return club.sql(`SELECT secret FROM challenge_secrets WHERE challenge_id = 1 AND round = ${round}`);
}

function missOf(secret) {
    return secret === '1122' ? '3344' : '1122';
}

scenario('two guests and a shell race two rounds through a kill of the server, and race again', async ({ club, open, excuse }) => {
    excuse(CUT_OFF);
    club.register('Bob');
    const host = await open(PHONE);
    await host.goto('/race');
    await host.getByText('More options').tap();
    await host.getByLabel('Rounds').selectOption('2');
    await button(host, 'Open a room').tap();
    const code = await host.locator('.race-code').textContent();

    const friend = await open(PHONE);
    await friend.goto(`/r/${code.toLowerCase()}`);
    await friend.getByLabel('Your name, so that your friends know you').fill('Pau');
    await button(friend, 'Join').tap();
    const bob = club.shell('Bob');
    await bob(`race join ${code}`);
    await host.getByText('Pau (guest)').waitFor();
    await host.getByText('Bob').waitFor();
    await button(host, 'Start').tap();
    await Promise.all([expectRow(host, '____'), expectRow(friend, '____')]);

    // A rival's marks arrive, and neither their guess nor the row that is being filled is touched.
    const secret = secretOf(club, 1);
    await tapColours(friend, '5');
    await bob('race play');
    await bob(missOf(secret));
    await friend.locator('#strip li', { hasText: 'Bob' }).getByRole('img').waitFor();
    await expectRow(friend, '5___');
    await expectGuesses(friend, []);
    await button(friend, 'Erase').tap();
    await guessByTouch(friend, missOf(secret));
    await expectGuesses(friend, [missOf(secret)]);

    await club.stopServer('SIGKILL');
    await bob(secret);
    await club.startServer();
    await friend.reload();
    await guessByTouch(friend, secret);
    await guessByTouch(host, secret);
    await friend.getByText('The best line was by').waitFor();

    await friend.getByRole('heading', { name: 'Round 2 of 2' }).waitFor();
    await expectRow(friend, '____');
    await guessByTouch(friend, secretOf(club, 2));
    await friend.getByText(/^Solved in 1 guess/).waitFor();
    await button(host, 'End the round').tap();
    await host.getByRole('heading', { name: 'The winner is Pau (guest).' }).waitFor();

    await waitOutDoubleTap(host);
    await host.getByRole('link', { name: 'Watch the replay' }).tap();
    await eventually(() => host.locator('.side-by-side .played').count(), 3);
    await waitOutDoubleTap(host);
    await host.getByRole('link', { name: 'Next' }).tap();
    await eventually(() => host.locator('.side-by-side .played').count(), 5);

    await bob('race again');
    await friend.getByRole('heading', { name: 'The host will start the race.' }).waitFor();
    assert.equal(await friend.locator('.race-code').textContent(), code);
});

scenario('the wall shows forty racers at once', async ({ club, open }) => {
    const token = await club.signUp('Tess');
    const { race } = await club.api(token, 'race new --screen');
    const guests = [];
    for (let seat = 1; seat <= 40; seat++) {
        guests.push((await club.api('', 'guest')).token);
        await club.api(guests.at(-1), `race join ${race.code} Pupil${seat}`);
    }
    const wall = await open(LAPTOP, token);
    await wall.goto('/race/1');
    const inView = () => wall.locator('#racers li').evaluateAll((all) => all.filter((each) => {
        const { right, bottom, height } = each.getBoundingClientRect();
        return right <= document.documentElement.clientWidth && bottom <= window.innerHeight && height >= 24;
    }).length);
    await eventually(inView, 40);
    await button(wall, 'Start').click();
    await wall.locator('#racers.playing').waitFor();
    await club.api(guests[39], 'race play');
    await club.api(guests[39], 'guess 1122');
    await wall.locator('#racers li', { hasText: 'Pupil40' }).getByRole('img').waitFor();
    await eventually(inView, 40);
    assert.equal(await wall.locator('main .peg').count(), 0);
});
