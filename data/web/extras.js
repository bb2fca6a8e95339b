// The time that is left, the computer's moves in turn, copying a grid or a link, printing slips, showing a password, and closing the menu.

import { all, timeUntil } from './page.js';

/**
 * As the shell writes it: "41 s", "3 min 5 s", "2 h 10 min", "4 d 3 h".
 * @param {number} seconds
 */
function duration(seconds) {
    const parts = [`${Math.floor(seconds / 86400)} d`, `${Math.floor(seconds / 3600) % 24} h`, `${Math.floor(seconds / 60) % 60} min`, `${seconds % 60} s`];
    const first = parts.findIndex((part) => !part.startsWith('0 '));
    return first < 0 ? '0 s' : parts.slice(first, first + 2).join(' ');
}

export function setUpExtras() {
    all(document, '.unfolding .row, .unfolding .outcome').forEach((row, turn) => row.style.setProperty('--turn', String(turn)));
    for (const time of all(document, 'time[data-left]')) {
        const left = timeUntil(time.getAttribute('datetime') ?? '');
        const text = `${time.dataset.left} ${duration(Math.max(Math.ceil(left / 1000), 0)).replaceAll(' ', '\u00a0')}`;
        if (time.textContent !== text) time.textContent = text;
    }
}

/**
 * Without TLS a page has no clipboard, so the text is then selected and copied the older way.
 * @param {HTMLElement} button that stands after its text, or else leads to the card that has it
 * @param {Event} event
 */
async function copy(button, event) {
    const box = button.matches('a') ? document.querySelector('#share .share') : button.previousElementSibling;
    if (!box) return;
    event.preventDefault();
    try {
        await navigator.clipboard.writeText(box.textContent ?? '');
    } catch {
        getSelection()?.selectAllChildren(box);
        if (!document.execCommand('copy')) {
            box.scrollIntoView();
            return;
        }
    }
    button.textContent = button.dataset.copy ?? '';
}

setInterval(setUpExtras, 200);
document.body.classList.toggle('own-zone', Intl.DateTimeFormat().resolvedOptions().timeZone === document.body.dataset.zone);

// A class's passwords are shown only once.
addEventListener('beforeunload', (event) => {
    if (document.querySelector('.slips:not(.kept) li + li')) event.preventDefault();
});

document.addEventListener('change', ({ target }) => {
    if (target instanceof HTMLSelectElement && target.form?.matches('[data-sends-on-change]')) target.form.querySelector('button')?.click();
});

document.addEventListener('click', (event) => {
    const { target } = event;
    if (!(target instanceof HTMLElement)) return;
    if (target.dataset.copy) copy(target, event);
    if (target.matches('[data-print], [download]')) document.querySelector('.slips')?.classList.add('kept');
    if ('print' in target.dataset) print();
    if (target instanceof HTMLInputElement && 'reveal' in target.dataset)
        target.form?.querySelector('[name="line"]')?.setAttribute('type', target.checked ? 'text' : 'password');
    if (!target.closest('.menu')) document.querySelector('.menu')?.removeAttribute('open');
});
