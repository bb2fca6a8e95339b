// Sending a form without leaving the page, so that a refusal costs nothing that was typed.

import { notesSent } from './notes.js';
import { all, fetchWithin, notify, pageOf, replaceAll, replaceRegions } from './page.js';

const PATIENCE_MS = 40000;

const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 40;
const LAST_TAP = 'last tap';

let sending = false;
/** The next page is on its way, so this one sends nothing more. */
let leaving = false;

/** While it is, a live page waits: the answer will bring the news. */
export function isSending() {
    return sending || leaving;
}

/**
 * @param {HTMLFormElement} form
 * @param {Element | null} refusal null to clear the last one
 */
export function showRefusal(form, refusal) {
    const slot = form.closest('[data-form]')?.querySelector('[data-slot]') ?? document.querySelector('main > [data-slot]');
    if (form.closest('.refusal')) {
        if (refusal) form.closest('.refusal')?.replaceWith(refusal);
        return;
    }
    for (const other of all(document, '[data-slot]')) other.replaceChildren();
    if (!refusal) return;
    slot?.append(refusal);
    refusal.scrollIntoView({ block: 'nearest' });
}

/** @param {string | undefined} text */
function refusalSaying(text) {
    const refusal = document.createElement('div');
    refusal.className = 'refusal';
    refusal.setAttribute('role', 'alert');
    refusal.textContent = text ?? '';
    return refusal;
}

/**
 * Where each field has its own button, what is typed in the others stays, and the one that was saved says so.
 * @param {HTMLFormElement} sent
 * @param {Document} next
 */
function keepOtherFields(sent, next) {
    for (const field of all(document, '[data-kept]')) {
        const newer = next.querySelector(`[data-kept="${field.dataset.kept}"]`);
        if (!(field instanceof HTMLInputElement && newer instanceof HTMLInputElement)) continue;
        const button = newer.form?.querySelector('button');
        if (field.form === sent && button) button.textContent = button.dataset.done ?? '';
        else if (field.value !== field.defaultValue) newer.value = field.value;
    }
}

/**
 * @param {HTMLFormElement} form
 * @param {Response} response
 */
async function takeAnswer(form, response) {
    const target = new URL(response.url);
    if (response.ok && target.pathname !== location.pathname && !form.querySelector('[data-kept]')) {
        leaving = true;
        location.assign(target);
        return;
    }
    if (!response.headers.get('Content-Type')?.startsWith('text/html')) {
        showRefusal(form, refusalSaying(document.body.dataset.noAnswer));
        return;
    }
    const next = await pageOf(response);
    if (next.querySelector('[data-fragment]')) {
        replaceRegions(next);
        return;
    }
    const refusal = next.querySelector('.refusal');
    const loggedOut = response.status === 401 && !form.querySelector('[name="line"]');
    if (refusal && !loggedOut) {
        showRefusal(form, refusal);
        return;
    }
    const sameView = !response.redirected || form.closest('#table') || target.search === location.search;
    history[sameView ? 'replaceState' : 'pushState'](null, '', target);
    const startsGame = !form.matches('[data-guess]') && response.redirected && next.querySelector('[data-guess]');
    if (!sameView || startsGame) scrollTo(0, 0);
    keepOtherFields(form, next);
    replaceAll(next);
    if (form.querySelector('[name="command"][value="config"], [name="command"][value="guest"]')) notify('saved');
    if (document.querySelector('.controls .step')) return;
    for (const news of all(document, '.help, .help + [data-form]')) news.scrollIntoView({ block: 'nearest' });
}

/** @param {SubmitEvent} event */
async function send(event) {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.method !== 'post' || event.defaultPrevented) return;
    if (form.closest('[data-plain]')) return; // it has a file, or its answer may be long in coming
    event.preventDefault();
    if (isSending()) return;
    const body = new URLSearchParams();
    new FormData(form).forEach((value, name) => body.append(name, String(value)));
    // In every form, a button that has a value comes after the fields of the same name.
    if (event.submitter instanceof HTMLButtonElement && event.submitter.name) body.append(event.submitter.name, event.submitter.value);
    if (body.has('--game') && form.matches('[data-guess]')) body.append('fragment', 'yes');
    sending = true;
    form.setAttribute('aria-busy', 'true');
    try {
        await notesSent();
        await takeAnswer(form, await fetchWithin(PATIENCE_MS, location.href, { method: 'POST', body }));
    } catch {
        showRefusal(form, refusalSaying(document.body.dataset.noAnswer));
    } finally {
        sending = false;
        form.removeAttribute('aria-busy');
    }
}

/**
 * The second tap of a double one would land on whatever the first has brought under the finger. That may be on the
 * next page, so the first is noted where that page can read it.
 * @param {MouseEvent} event
 */
function dropSecondTap(event) {
    if (!event.detail || !(event.target instanceof Element)) return;
    const isGuess = Boolean(event.target.closest('[data-guess]'));
    const tap = { time: Date.now(), x: event.clientX, y: event.clientY, isGuess };
    const leadsOn = Boolean(event.target.closest('a, button:not([type="button"])'));
    try {
        const last = JSON.parse(sessionStorage.getItem(LAST_TAP) ?? 'null');
        const isSoon = last && Math.abs(tap.time - last.time) < DOUBLE_TAP_MS;
        const isNear = isSoon && Math.hypot(tap.x - last.x, tap.y - last.y) < DOUBLE_TAP_PX;
        // The end of a game moves the whole page.
        const endedGame = isSoon && last.isGuess && !document.querySelector('[data-guess]');
        if ((isNear || endedGame) && !event.target.closest('button[type="button"]')) {
            event.preventDefault();
            event.stopPropagation();
        } else {
            sessionStorage.setItem(LAST_TAP, JSON.stringify(leadsOn ? tap : null));
        }
    } catch {
        // With storage turned off, the form's key still keeps it from counting twice.
    }
}

export function sendFormsQuietly() {
    document.addEventListener('click', dropSecondTap, { capture: true });
    // A page that the browser has kept has keys that may have been used.
    addEventListener('pageshow', (event) => {
        if (event.persisted) location.reload();
    });
    document.addEventListener('submit', send);
    let shown = location.pathname + location.search;
    document.addEventListener('submit', () => (shown = ''));
    addEventListener('popstate', () => {
        if (shown !== location.pathname + location.search) location.reload();
    });
}
