// A player's notes on a game, which the club keeps, and the row that they have begun, which stays in this browser.

import { fetchWithin } from './page.js';

/**
 * @typedef {object} Notes
 * @property {string} turn the move that `row` is for
 * @property {string[]} row a digit for each hole, or '' for an empty one
 * @property {string[]} held for each hole, the digit that the next row starts with, or ''
 * @property {string[]} crossed the digits that are crossed out
 */

const PREFIX = 'notes ';
const GAMES_KEPT = 20;
const PATIENCE_MS = 5000;

/** @type {Promise<unknown>} */
let sent = Promise.resolve();

/** Whatever is sent after this is answered with the notes as they are now. */
export function notesSent() {
    return sent;
}

/**
 * @param {number} holes
 * @returns {Notes}
 */
export function blankNotes(holes) {
    return { turn: '', row: Array(holes).fill(''), held: Array(holes).fill(''), crossed: [] };
}

/**
 * With a row that is empty but for its held pegs, if the turn is a new one.
 * @param {DOMStringMap} table the game, and its notes as the club has them
 * @param {string} turn
 * @param {number} holes
 * @returns {Notes}
 */
export function loadNotes({ game, crossed = '', held }, turn, holes) {
    const pegs = held ? [...held].map((digit) => digit.replace('_', '')) : blankNotes(holes).held;
    const notes = { turn, row: [...pegs], held: pegs, crossed: [...crossed] };
    try {
        const begun = JSON.parse(localStorage.getItem(PREFIX + game) ?? '{}');
        if (begun.turn === turn) notes.row = begun.row;
    } catch {
        // With storage turned off, a row lasts as long as the page.
    }
    return notes;
}

/**
 * @param {string} game its id, and then when it started
 * @param {Notes} notes
 */
export function saveRow(game, notes) {
    try {
        localStorage.setItem(PREFIX + game, JSON.stringify(notes));
        const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX) && key !== PREFIX + game);
        keys.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
        for (const key of keys.slice(GAMES_KEPT)) localStorage.removeItem(key);
    } catch {
        // As above.
    }
}

/**
 * @param {string} game
 * @param {Notes} notes
 */
export function sendNotes(game, { crossed, held }) {
    const pegs = held.some(Boolean) ? held.map((digit) => digit || '_').join('') : 'none';
    const body = new URLSearchParams({ command: 'note', '--game': game.split(' ')[0], arg: crossed.join('') || 'none', '--hold': pegs });
    const send = () => fetchWithin(PATIENCE_MS, '/play', { method: 'POST', body, redirect: 'manual' });
    sent = sent.then(send).catch(() => {}); // A live page says that it has lost the club.
}

/**
 * @param {(game: string, notes: Notes) => void} listener
 */
export function onNotesInOtherTab(listener) {
    addEventListener('storage', ({ key, newValue }) => {
        if (key?.startsWith(PREFIX) && newValue) listener(key.slice(PREFIX.length), JSON.parse(newValue));
    });
}

/**
 * The last row of a game that was won is its secret, which the next person at this browser must not find.
 * @param {string} [game] without one, the rows of all games go
 */
export function forgetRows(game) {
    try {
        const keys = game ? [PREFIX + game] : Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
        for (const key of keys) localStorage.removeItem(key);
    } catch {
        // Then none were stored.
    }
}
