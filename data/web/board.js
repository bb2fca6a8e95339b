// Filling a row by touch or by keys. It only fills in the form's text field: the club decides what a
// guess is worth, and whether it is one.

import { isSending, showRefusal } from './forms.js';
import { blankNotes, forgetRows, loadNotes, onNotesInOtherTab, saveRow, sendNotes } from './notes.js';
import { all, notify, speak } from './page.js';

/** @type {Map<string, import('./notes.js').Notes>} */
const begunCodes = new Map();

/**
 * The other player's move can replace the form of a duel's code, and a hint that of a puzzle's answer.
 * What was entered goes on in the new one.
 * @param {HTMLFormElement} form
 * @param {number} holes
 */
function begunCode(form, holes) {
    const fields = new FormData(form);
    if (fields.get('command') !== 'duel code' && !fields.has('--puzzle')) return blankNotes(holes);
    const purpose = ['arg', 'turn', '--puzzle'].map((name) => fields.get(name)).join();
    const code = begunCodes.get(purpose) ?? blankNotes(holes);
    begunCodes.set(purpose, code);
    return code;
}

/** A row of holes with its palette: a game's next guess, or a code for a duel, a puzzle or the tutorial. */
class Entry {
    /**
     * @param {HTMLElement} root
     * @param {HTMLInputElement} field
     * @param {HTMLFormElement} form
     */
    constructor(root, field, form) {
        this.root = root;
        this.field = field;
        this.form = form;
        this.holes = all(root, '.next .hole');
        this.labels = this.holes.map((hole) => hole.getAttribute('aria-label'));
        this.colours = all(root, '[data-digit]');
        this.words = all(root, '.palette')[0].dataset;
        this.isGuess = form.matches('[data-guess]');
        /** A row that has no game, or none yet, is never stored. */
        this.game = root.dataset.game ?? '';
        const turn = String(new FormData(form).get('turn'));
        this.notes = this.game ? loadNotes(root.dataset, turn, this.holes.length) : begunCode(form, this.holes.length);
        this.notesSent = this.notesAsText();
        this.chosen = this.notes.row.indexOf('');
        this.noting = false;
        /** A hint's row gives way to the first digit of the player's own. */
        this.isHint = false;
        /** @type {string[]} digits for the next row, given while this one was on its way */
        this.typedAhead = [];

        for (const hole of this.holes) hole.removeAttribute('disabled');
        root.addEventListener('click', (event) => this.tap(event, this.noting));
        root.addEventListener('contextmenu', (event) => this.tap(event, true));
        form.addEventListener('submit', (event) => this.holdBackIfNothingNew(event));
        this.draw();
    }

    notesAsText() {
        return `${this.notes.crossed} ${this.notes.held}`;
    }

    /**
     * Only the notes are taken, since each tab has its own row.
     * @param {import('./notes.js').Notes} notes
     */
    adopt({ crossed, held }) {
        Object.assign(this.notes, { crossed, held });
        this.notesSent = this.notesAsText();
        this.paint();
    }

    /**
     * @param {MouseEvent} event
     * @param {boolean} asNote
     */
    tap(event, asNote) {
        const button = event.target instanceof Element ? event.target.closest('button[type="button"]') : null;
        if (!(button instanceof HTMLElement)) return;
        event.preventDefault();
        if (event.detail) button.blur(); // after a pointer, Enter means the guess and not this button
        const hole = this.holes.indexOf(button);
        if (button.dataset.digit) this.pick(button.dataset.digit, asNote);
        else if (hole >= 0) this.touch(hole, asNote);
        else if ('erase' in button.dataset) this.erase();
        else this.noting = !this.noting;
        this.draw();
    }

    /**
     * The second tap of a double one would otherwise send the next row, with only its held pegs.
     * @param {SubmitEvent} event
     */
    holdBackIfNothingNew(event) {
        const { row, held } = this.notes;
        const lastGuess = all(this.root, '.row.played .pegs').at(-1)?.textContent;
        const onlyHeld = row.every((digit, hole) => !digit || digit === held[hole]);
        if (this.isGuess && onlyHeld && (row.includes('') || row.join('') === lastGuess)) {
            event.preventDefault();
            if (!isSending()) notify('unfilled');
        }
        if (!this.isOnItsWay()) this.typedAhead = [];
    }

    /** Until the answer comes, the row stays as it was sent. */
    isOnItsWay() {
        return this.form.hasAttribute('aria-busy');
    }

    /**
     * @param {string} digit
     * @param {boolean} asNote
     */
    pick(digit, asNote) {
        const { row, held, crossed } = this.notes;
        if (asNote && this.isGuess) {
            this.notes.crossed = crossed.includes(digit) ? crossed.filter((each) => each !== digit) : [...crossed, digit];
        } else if (this.isOnItsWay()) {
            this.typedAhead.push(digit);
        } else if (this.chosen >= 0 || this.isHint) {
            if (this.chosen < 0) {
                row.fill('');
                this.chosen = 0;
            }
            row[this.chosen] = digit;
            if (!this.isHint) held[this.chosen] = '';
            const later = row.indexOf('', this.chosen);
            this.chosen = later >= 0 ? later : row.indexOf('');
            this.noteChange();
        }
    }

    /**
     * @param {number} hole
     * @param {boolean} asNote
     */
    touch(hole, asNote) {
        const { row, held } = this.notes;
        if (asNote && this.isGuess) {
            held[hole] = held[hole] === row[hole] ? '' : row[hole];
        } else if (hole === this.chosen && row[hole]) {
            this.erase();
        } else {
            this.chosen = hole;
        }
    }

    /** The chosen peg, or else the last one that is not held. */
    erase() {
        if (this.isOnItsWay()) {
            this.typedAhead.pop();
            return;
        }
        const { row, held } = this.notes;
        const loose = row.map((digit, hole) => digit !== '' && digit !== held[hole]);
        const hole = row[this.chosen] ? this.chosen : loose.lastIndexOf(true);
        if (hole < 0) return;
        if (held[hole] === row[hole]) held[hole] = '';
        row[hole] = '';
        this.chosen = hole;
        this.noteChange();
    }

    /** @param {string} code */
    lay(code) {
        this.notes.row = [...code];
        this.chosen = -1;
        this.isHint = true;
        this.draw();
    }

    noteChange() {
        this.isHint = false;
        showRefusal(this.form, null);
        if (this.isGuess) speak(this.notes.row.map((digit) => digit || '_').join(' '));
    }

    /**
     * @param {string} key
     * @returns {boolean} whether it meant something here
     */
    press(key) {
        const last = this.holes.length - 1;
        if (this.colours.some((colour) => colour.dataset.digit === key)) this.pick(key, this.noting);
        else if (key === 'Backspace' || key === 'Delete') this.erase();
        else if (key === 'ArrowLeft') this.chosen = this.chosen < 0 ? last : Math.max(this.chosen - 1, 0);
        else if (key === 'ArrowRight') this.chosen = this.chosen < 0 ? last : Math.min(this.chosen + 1, last);
        else if (key === 'n' && this.isGuess) this.noting = !this.noting;
        else if (key === 'Enter') all(this.form, 'button.primary')[0]?.click();
        else return false;
        this.draw();
        return true;
    }

    draw() {
        this.paint();
        if (!this.game) return;
        saveRow(this.game, this.notes);
        if (this.notesSent !== this.notesAsText()) sendNotes(this.game, this.notes);
        this.notesSent = this.notesAsText();
    }

    paint() {
        const { row, crossed } = this.notes;
        const held = row.map((digit, hole) => digit !== '' && digit === this.notes.held[hole]);
        this.holes.forEach((hole, index) => {
            hole.className = row[index] ? `hole peg d${row[index]}` : 'hole';
            hole.classList.toggle('chosen', index === this.chosen);
            hole.classList.toggle('held', held[index]);
            hole.textContent = row[index];
            hole.setAttribute('aria-label', [this.labels[index], row[index], held[index] && this.words.held].filter(Boolean).join(', '));
        });
        for (const peg of all(this.root, '.played .peg, [data-digit]'))
            peg.classList.toggle('crossed', crossed.includes(peg.textContent ?? ''));
        for (const colour of this.colours)
            colour.setAttribute('aria-label', [colour.dataset.digit, colour.matches('.crossed') && this.words.crossed].filter(Boolean).join(', '));
        this.root.classList.toggle('noting', this.noting);
        this.root.querySelector('[data-notes]')?.setAttribute('aria-pressed', String(this.noting));
        this.field.value = row.join('');
    }

    /** Scrolls the row clear of the palette, which stays at the foot of the screen. */
    bringIntoView() {
        const row = this.holes[0].getBoundingClientRect();
        const controls = this.root.querySelector('.controls')?.getBoundingClientRect();
        const hidden = controls ? row.bottom + row.height - Math.min(controls.top, innerHeight - controls.height) : 0;
        if (hidden > 0 && this.root.querySelector('.row.empty, .row.played')) scrollBy(0, hidden);
    }
}

/** @type {WeakMap<Element, Entry>} */
const entries = new WeakMap();

/** @type {Entry | undefined} */
let lastOfAGame;

let gameWasTappedLast = false;

function tableInPlay() {
    return all(document, '#table').find((table) => table.querySelector('[data-guess]'));
}

/** A duel's code that has been unfolded beside a game takes the keys, until the game is tapped again. */
function entryInView() {
    const game = tableInPlay();
    const code = all(document, '[data-entry]').find((each) => !each.closest('details:not([open])'));
    const root = gameWasTappedLast ? (game ?? code) : (code ?? game);
    return root && entries.get(root);
}

/** @param {MouseEvent} event */
function noteWhatWasTapped({ target }) {
    if (target instanceof Element && target.closest('#table, details')) gameWasTappedLast = Boolean(target.closest('#table'));
}

/** @param {KeyboardEvent} event */
function takeKey(event) {
    const target = event.target instanceof Element ? event.target : document.body;
    const pressesControl = event.key === 'Enter' && target.closest('a, button, summary');
    if (event.ctrlKey || event.metaKey || event.altKey || pressesControl || target.closest('input, select')) return;
    if (!entryInView()?.press(event.key)) return;
    event.preventDefault();
    if (/^\d$/.test(event.key) && target instanceof HTMLElement) target.blur(); // so that Enter comes here
}

function layHint() {
    for (const help of all(document, '[data-hint]:not([data-laid])')) {
        lastOfAGame?.lay(help.dataset.hint ?? '');
        help.dataset.laid = '';
    }
}

export function setUpBoard() {
    for (const table of all(document, '[data-game]')) if (table.querySelector('.ending')) forgetRows(table.dataset.game);
    if (document.querySelector('main[data-visitor]')) forgetRows();
    for (const root of [tableInPlay(), ...all(document, '[data-entry]')]) {
        const field = root?.querySelector('.typed input');
        if (!root || entries.has(root) || !(field instanceof HTMLInputElement) || !field.form) continue;
        const entry = new Entry(root, field, field.form);
        entries.set(root, entry);
        if (!entry.game) continue;
        entry.bringIntoView();
        if (isSending() && lastOfAGame?.game === entry.game) for (const digit of lastOfAGame.typedAhead) entry.press(digit);
        lastOfAGame = entry;
    }
    layHint();
}

onNotesInOtherTab((game, notes) => lastOfAGame?.game === game && lastOfAGame.adopt(notes));
document.addEventListener('keydown', takeKey);
document.addEventListener('click', noteWhatWasTapped);
