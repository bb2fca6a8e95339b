// A club for one test: a database of its own, the real server on loopback, and real shells.

const assert = require('node:assert/strict');
const { execFileSync, spawn, spawnSync } = require('node:child_process');
const { once } = require('node:events');
const { mkdtempSync } = require('node:fs');
const { resolve } = require('node:path');
const { createInterface } = require('node:readline');

const PASSWORD = 'open sesame';
const ROUTINE_LOG_LINE = /^\S+Z (started|stopped|failed login|refused by a limit)\b/;

/** Returns a function that gives the next line of a process's output. */
function lineReader(child) {
    const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    return async () => (await lines.next()).value ?? assert.fail(`${child.spawnargs.join(' ')} has ended`);
}

async function end(child, signal) {
    if (child.exitCode !== null || child.signalCode) return;
    child.kill(signal);
    await once(child, 'exit');
}

function accepted(line) {
    const reply = JSON.parse(line);
    assert.ok(reply.ok, line);
    return reply;
}

class Club {
    env = { ...process.env, MASTERMIND_DB: resolve(mkdtempSync('club-'), 'club.db') };
    children = [];
    complaints = '';
    url = 'http://127.0.0.1:0';

    launch(...args) {
        const child = spawn(process.env.PROGRAM, args, { env: this.env });
        createInterface({ input: child.stderr }).on('line', (line) => {
            if (!ROUTINE_LOG_LINE.test(line)) this.complaints += `${line}\n`;
        });
        this.children.push(child);
        return child;
    }

    /** A second start takes the same port. */
    async startServer() {
        this.server = this.launch('serve', '--listen', new URL(this.url).host);
        this.nextServerLine = lineReader(this.server);
        [this.url] = (await this.nextServerLine()).match(/http:\/\/[\d.]+:\d+/);
    }

    async teacherLink() {
        const line = await this.nextServerLine();
        return line.includes('key=') ? line : this.teacherLink();
    }

    stopServer(signal) {
        return end(this.server, signal);
    }

    close() {
        return Promise.all(this.children.map((child) => end(child, 'SIGTERM')));
    }

    /** Players without a password, for the shell. */
    register(...names) {
        for (const name of names) execFileSync(process.env.PROGRAM, ['register', name], { env: this.env });
    }

    /** Pipes the lines to a shell, and returns its replies. A refusal fails the test. */
    as(player, ...lines) {
        const options = { env: this.env, input: `${lines.join('\n')}\n`, encoding: 'utf8' };
        const { stdout } = spawnSync(process.env.PROGRAM, ['--json', '--player', player], options);
        return stdout.trim().split('\n').map(accepted);
    }

    /** A shell that stays open. Returns a function that types lines into it and gives the reply. */
    shell(player) {
        const child = this.launch('--json', '--player', player);
        const nextLine = lineReader(child);
        return async (...lines) => {
            child.stdin.write(`${lines.join('\n')}\n`);
            return accepted(await nextLine());
        };
    }

    async api(token, command, ...lines) {
        const headers = token ? { Authorization: `Bearer ${token}` } : {};
        const response = await fetch(`${this.url}/api`, { method: 'POST', headers, body: JSON.stringify({ command, lines }) });
        return accepted(await response.text());
    }

    /** Returns the new player's token. */
    async signUp(name) {
        return (await this.api('', `register ${name} --password-stdin`, PASSWORD)).token;
    }

    sql(query) {
        return execFileSync('sqlite3', ['-cmd', '.timeout 5000', this.env.MASTERMIND_DB, query], { encoding: 'utf8' }).trim();
    }

    /** Of the newest game, read behind the program's back. */
    secret() {
        return this.sql('SELECT secret FROM games ORDER BY id DESC LIMIT 1');
    }
}

module.exports = { Club, PASSWORD };
