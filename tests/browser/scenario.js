// The frame of every browser test: a new club, and tabs whose consoles must stay clean.

const assert = require('node:assert/strict');
const { after, test } = require('node:test');
const { setTimeout: pause } = require('node:timers/promises');
const { isDeepStrictEqual } = require('node:util');
const { chromium } = require('playwright-core');
const { Club } = require('./club.js');

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const LAPTOP = { viewport: { width: 1280, height: 800 } };

// For `excuse`. A server that is stopping turns requests away before it falls silent.
const REFUSED = /status of 400/;
const CUT_OFF = /net::ERR_|status of (429|503)/;

const PATIENCE_MS = 20000;
const POLL_MS = 25;

const launched = chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--disable-gpu', '--disable-quic', '--no-proxy-server', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    // As in a user's browser, a page that was left may be kept, and its connections with it.
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
});
after(async () => (await launched).close());

/** Waits until `read` gives the expected value. A read that throws, as across a navigation, is repeated. */
async function eventually(read, expected) {
    const deadline = Date.now() + PATIENCE_MS;
    const attempt = async () => read();
    while (Date.now() < deadline) {
        if (isDeepStrictEqual(await attempt().catch((error) => error), expected)) return;
        await pause(POLL_MS);
    }
    assert.deepEqual(await read(), expected);
}

class Stage {
    club = new Club();
    contexts = [];
    complaints = [];
    excuses = [];

    /** Chromium logs each request that fails. A test names the failures that it causes. */
    excuse = (pattern) => this.excuses.push(pattern);

    /** A tab in a browser of its own: a visitor's, or with a token that player's. */
    open = async (device, token) => {
        const context = await (await launched).newContext({ baseURL: this.club.url, locale: 'en-GB', ...device });
        this.contexts.push(context);
        context.setDefaultTimeout(PATIENCE_MS);
        if (token) await context.addCookies([{ name: 'mastermind', value: token, url: this.club.url }]);
        // A breach of the Content-Security-Policy is logged as an error too.
        context.on('console', (message) => {
            if (['error', 'warning'].includes(message.type())) this.complaints.push(`${message.page()?.url()}: ${message.text()}`);
        });
        context.on('weberror', (failure) => this.complaints.push(`${failure.page()?.url()}: ${failure.error().stack}`));
        return context.newPage();
    };

    unexcused() {
        return this.complaints.filter((text) => !this.excuses.some((pattern) => pattern.test(text)));
    }

    async close() {
        await Promise.all(this.contexts.map((context) => context.close()));
        await this.club.close();
    }
}

/** A test whose body is given `club`, `open` and `excuse`. */
function scenario(name, body) {
    test(name, async () => {
        const stage = new Stage();
        try {
            await stage.club.startServer();
            await body(stage);
            assert.deepEqual(stage.unexcused(), []);
            assert.equal(stage.club.complaints, '');
        } finally {
            await stage.close();
        }
    });
}

module.exports = { CUT_OFF, LAPTOP, PHONE, REFUSED, eventually, scenario };
