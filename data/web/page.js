// Putting a newer version of the page in the place of the one that is shown.

const NOTICE_MS = 2500;

/** @type {(() => void)[]} */
const listeners = [];

/**
 * Each region as the server sent it, before scripts or the player changed it.
 * @type {WeakMap<Element, string>}
 */
const versions = new WeakMap();

/**
 * @param {ParentNode} root
 * @param {string} selector
 * @returns {HTMLElement[]}
 */
export function all(root, selector) {
    return [...root.querySelectorAll(selector)].filter((found) => found instanceof HTMLElement);
}

/** @param {ParentNode} root */
function regionsOf(root) {
    return all(root, '[data-region]');
}

/**
 * Each page gives its forms a new key, which is no change.
 * @param {HTMLElement} region
 */
function versionOf(region) {
    return region.dataset.region || region.outerHTML.replace(/name="request" value="[^"]*"/g, '');
}

/** @param {ParentNode} root */
function noteVersions(root) {
    for (const region of regionsOf(root)) versions.set(region, versionOf(region));
}

/**
 * Calls the listener now, and whenever part of the page has been replaced.
 * @param {() => void} listener
 */
export function onNewContent(listener) {
    listeners.push(listener);
    listener();
}

/**
 * Says something to a screen reader.
 * @param {string} text
 */
export function speak(text) {
    const spoken = document.getElementById('spoken');
    if (spoken) spoken.textContent = text;
}

let noticeTimer = 0;

/**
 * Shows one of the sentences that the page has for scripts. All but `lost` go by themselves.
 * @param {'lost' | 'saved' | 'unfilled'} name
 * @param {boolean} [shown] false to take that one down
 */
export function notify(name, shown = true) {
    const notice = document.getElementById('notice');
    const text = document.body.dataset[name] ?? '';
    if (!notice || shown === (notice.textContent === text)) return;
    clearTimeout(noticeTimer);
    notice.textContent = shown ? text : '';
    if (name !== 'lost') noticeTimer = setTimeout(() => notify(name, false), NOTICE_MS);
}

/**
 * @param {number} time after which it is given up
 * @param {string} url
 * @param {RequestInit} options
 */
export function fetchWithin(time, url, options) {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), time);
    return fetch(url, { ...options, signal: controller.signal });
}

/** @param {Response} response */
export async function pageOf(response) {
    const page = new DOMParser().parseFromString(await response.text(), 'text/html');
    clockAhead = Math.max(clockAhead, clockAheadBy(page));
    return page;
}

/**
 * A page is older than it says by the time that it took to come, so the highest figure is the truest.
 * @param {Document} page
 */
function clockAheadBy(page) {
    return Number(page.body.dataset.now ?? -Infinity) - Date.now();
}

let clockAhead = clockAheadBy(document);

/**
 * By the club's clock, whatever this device's says.
 * @param {string} moment
 */
export function timeUntil(moment) {
    return Date.parse(moment) - Date.now() - clockAhead;
}

/** What is on the table, to tell afterwards what has happened to it. */
function tableState() {
    const table = document.getElementById('table');
    const rows = table ? all(table, '.row.played') : [];
    return { table, game: table?.dataset.game, rows, lifted: Boolean(table?.querySelector('.lifted')) };
}

/** @param {ReturnType<typeof tableState>} before */
function showWhatHappened(before) {
    const now = tableState();
    if (!now.table || now.game !== before.game) return;
    const fresh = now.rows.slice(before.rows.length);
    const sentences = fresh.map((row) => row.querySelector('.unseen'));
    for (const row of fresh) row.classList.add('fresh');
    if (now.lifted && !before.lifted) {
        now.table.querySelector('.secret')?.classList.add('lifting');
        now.table.scrollIntoView({ block: 'nearest' });
        sentences.push(now.table.querySelector('.outcome'), now.table.querySelector('.secret .unseen'));
    }
    if (fresh.length) sentences.push(now.table.querySelector('.nudge'));
    if (sentences.length) speak(sentences.flatMap((sentence) => sentence?.textContent ?? []).join(' '));
}

/**
 * The focused control is about to be replaced, so it is known by what it is.
 * @returns {() => void} a function that focuses its successor
 */
function holdFocus() {
    const focused = document.activeElement;
    const selector = 'main button, main a, main summary';
    if (!(focused instanceof HTMLElement) || !focused.matches(selector)) return () => {};
    /** @param {HTMLElement} element */
    const identity = (element) => `${element.getAttribute('value')} ${element.getAttribute('href')} ${element.textContent}`;
    const wanted = identity(focused);
    return () => {
        if (!focused.isConnected)
            all(document, selector).find((element) => identity(element) === wanted)?.focus({ preventScroll: true });
    };
}

/**
 * @param {Document} next
 * @param {() => void} replace
 */
function change(next, replace) {
    const before = tableState();
    const restoreFocus = holdFocus();
    noteVersions(next);
    document.title = next.title || document.title;
    replace();
    for (const listener of listeners) listener();
    restoreFocus();
    showWhatHappened(before);
}

/**
 * After a form: all of the page, with its language and theme.
 * @param {Document} next
 */
export function replaceAll(next) {
    change(next, () => {
        document.documentElement.lang = next.documentElement.lang;
        document.documentElement.dataset.theme = next.documentElement.dataset.theme;
        Object.assign(document.body.dataset, next.body.dataset);
        for (const part of ['header', 'main']) {
            const newer = next.querySelector(part);
            if (newer) document.querySelector(part)?.replaceWith(newer);
        }
    });
}

/**
 * The regions that have come in `next` and differ. Its pulse becomes the page's.
 * @param {Document} next
 */
export function replaceRegions(next) {
    change(next, () => {
        for (const region of regionsOf(next)) {
            const shown = document.getElementById(region.id);
            if (shown && versions.get(shown) !== versions.get(region)) shown.replaceWith(region);
        }
        const main = document.querySelector('main');
        const { events = '', pulse = '', source = '' } = next.querySelector('main')?.dataset ?? {};
        if (main) Object.assign(main.dataset, { events, pulse, source });
    });
}

/**
 * The fields and the folds, each by what it is for. A board keeps its own row.
 * @returns {Map<string, HTMLElement>}
 */
function controlsByPurpose() {
    const controls = new Map();
    for (const control of all(document, 'main input:not([type="hidden"]), main select, main textarea, main details')) {
        const form = control.closest('form') ?? control.querySelector('form');
        let purpose = `${form?.querySelector('[name="command"]')?.getAttribute('value')} ${control.getAttribute('name')}`;
        while (controls.has(purpose)) purpose += '+';
        if (!control.closest('.typed')) controls.set(purpose, control);
    }
    return controls;
}

/**
 * After a change elsewhere. Whatever is being filled in stays as it is.
 * @param {Document} next
 */
export function replaceChanged(next) {
    const before = controlsByPurpose();
    const focused = document.activeElement;
    const idsOf = (/** @type {Document} */ page) => regionsOf(page).map((region) => region.id).join();
    if (idsOf(document) === idsOf(next)) replaceRegions(next);
    else replaceAll(next);
    for (const [purpose, control] of controlsByPurpose()) {
        const old = before.get(purpose);
        if (!old || old === control) continue;
        if (old.matches('details')) control.toggleAttribute('open', old.hasAttribute('open'));
        else if (old.matches('select') && 'value' in old) Object.assign(control, { value: old.value });
        else control.replaceWith(old);
        if (old === focused) (old.isConnected ? old : control).focus({ preventScroll: true });
    }
}

noteVersions(document);
