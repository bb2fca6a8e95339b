// A player's notes on a game, and the row that they have begun. They stay in this browser.

/**
 * @typedef {object} Notes
 * @property {string} turn the move that `row` is for
 * @property {string[]} row a digit for each hole, or '' for an empty one
 * @property {boolean[]} held the holes whose pegs stay for the next row
 * @property {string[]} crossed the digits that are crossed out
 */

const PREFIX = 'notes ';
const GAMES_KEPT = 20;

/**
 * @param {number} holes
 * @returns {Notes}
 */
export function blankNotes(holes) {
    return { turn: '', row: Array(holes).fill(''), held: Array(holes).fill(false), crossed: [] };
}

/**
 * With a row that is empty but for its held pegs, if the turn is a new one.
 * @param {string} game
 * @param {string} turn
 * @param {number} holes
 * @returns {Notes}
 */
export function loadNotes(game, turn, holes) {
    let notes = blankNotes(holes);
    try {
        notes = { ...notes, ...JSON.parse(localStorage.getItem(PREFIX + game) ?? '{}') };
    } catch {
        // With storage turned off, notes last as long as the row.
    }
    if (notes.turn !== turn) notes.row = notes.row.map((digit, hole) => (notes.held[hole] ? digit : ''));
    return { ...notes, turn };
}

/**
 * @param {string} game its id, and then when it started
 * @param {Notes} notes
 */
export function saveNotes(game, notes) {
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
 * The last row of a game that was won is its secret, which the next person at this browser must not find.
 * @param {string} [game] without one, the notes of all games go
 */
export function forgetNotes(game) {
    try {
        const keys = game ? [PREFIX + game] : Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
        for (const key of keys) localStorage.removeItem(key);
    } catch {
        // Then none were stored.
    }
}
