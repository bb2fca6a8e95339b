// Sending a form without leaving the page, so that a refusal costs nothing that was typed.

import { all, pageOf, replaceAll } from './page.js';

const PATIENCE_MS = 40000;

let sending = false;

/** While it is, a live page waits: the answer will bring the news. */
export function isSending() {
    return sending;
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
        location.assign(target);
        return;
    }
    if (!response.headers.get('Content-Type')?.startsWith('text/html')) {
        showRefusal(form, refusalSaying(document.body.dataset.noAnswer));
        return;
    }
    const next = await pageOf(response);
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
    for (const news of all(document, '.help, .help + [data-form]')) news.scrollIntoView({ block: 'nearest' });
}

/** @param {SubmitEvent} event */
async function send(event) {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.method !== 'post' || event.defaultPrevented) return;
    if (form.closest('[data-plain]')) return; // it has a file, or its answer may be long in coming
    event.preventDefault();
    if (sending) return;
    const body = new URLSearchParams();
    new FormData(form, event.submitter).forEach((value, name) => body.append(name, String(value)));
    sending = true;
    form.setAttribute('aria-busy', 'true');
    try {
        const signal = AbortSignal.timeout(PATIENCE_MS);
        await takeAnswer(form, await fetch(location.href, { method: 'POST', body, signal }));
    } catch {
        showRefusal(form, refusalSaying(document.body.dataset.noAnswer));
    } finally {
        sending = false;
        form.removeAttribute('aria-busy');
    }
}

export function sendFormsQuietly() {
    document.addEventListener('submit', send);
    let shown = location.pathname + location.search;
    document.addEventListener('submit', () => (shown = ''));
    addEventListener('popstate', () => {
        if (shown !== location.pathname + location.search) location.reload();
    });
}
