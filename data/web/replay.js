// Stepping through a finished game. Step 0 is the empty board, and the last one adds the secret.

import { all, speak } from './page.js';

const SHORTEST_PAUSE_MS = 600;
const LONGEST_PAUSE_MS = 3000;

class Replay {
    /**
     * @param {HTMLElement} root
     * @param {HTMLInputElement} slider
     */
    constructor(root, slider) {
        this.root = root;
        this.slider = slider;
        this.rows = all(root, '.row.played');
        this.times = (all(root, '.replay')[0].dataset.times ?? '').split(' ').map(Number);
        this.last = this.rows.length + 1;
        this.step = this.last;
        this.timer = 0;

        slider.addEventListener('input', () => this.goTo(Number(slider.value)));
        for (const button of all(root, '[data-step]'))
            button.addEventListener('click', () => this.goTo(this.step + Number(button.dataset.step)));
        root.querySelector('[data-autoplay]')?.addEventListener('click', () => this.togglePlaying());
    }

    /** @param {number} step */
    show(step) {
        this.step = Math.min(Math.max(step, 0), this.last);
        const atEnd = this.step === this.last;
        this.slider.value = String(this.step);
        this.root.classList.toggle('stepping', !atEnd);
        this.root.querySelector('.secret')?.classList.toggle('lifted', atEnd);
        this.root.querySelector('.secret')?.classList.toggle('lifting', atEnd);
        this.rows.forEach((row, index) => {
            row.classList.toggle('later', index >= this.step);
            row.classList.toggle('now', index === this.step - 1);
        });
        all(document, '.coaching li').forEach((note, index) => (note.hidden = !atEnd && index !== this.step - 1));
        document.querySelectorAll('#summary .chart g').forEach((bar, index) => bar.classList.toggle('later', index > this.step));
        speak((atEnd ? this.root.querySelector('.outcome') : this.rows[this.step - 1]?.querySelector('.unseen'))?.textContent ?? '');
    }

    /** @param {boolean} playing */
    setPlaying(playing) {
        clearTimeout(this.timer);
        this.timer = 0;
        this.root.querySelector('[data-autoplay]')?.setAttribute('aria-pressed', String(playing));
        if (!playing) return;
        // At the recorded pace, within limits.
        const pause = Math.min(Math.max(this.times[this.step] ?? 0, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS);
        this.timer = setTimeout(() => {
            this.show(this.step + 1);
            this.setPlaying(this.step < this.last);
        }, pause);
    }

    togglePlaying() {
        const starts = !this.timer;
        if (starts && this.step === this.last) this.show(0);
        this.setPlaying(starts);
    }

    /** @param {number} step */
    goTo(step) {
        this.setPlaying(false);
        this.show(step);
    }

    /** @param {KeyboardEvent} event */
    takeKey(event) {
        /** @type {Record<string, number | undefined>} */
        const steps = { ArrowLeft: this.step - 1, ArrowRight: this.step + 1, Home: 0, End: this.last };
        const step = steps[event.key];
        if (event.ctrlKey || event.metaKey || event.altKey || step === undefined) return;
        event.preventDefault();
        this.goTo(step);
    }
}

/** @type {Replay | null} */
let replay = null;

export function setUpReplay() {
    const root = all(document, '[data-replay]')[0];
    if (root === replay?.root) return;
    replay?.setPlaying(false);
    const slider = root?.querySelector('input');
    replay = slider ? new Replay(root, slider) : null;
}

document.addEventListener('keydown', (event) => replay?.takeKey(event));
