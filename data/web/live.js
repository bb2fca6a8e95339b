// Keeping the page up to date. The server sends a pulse; when it is not the page's own, the page is
// fetched again. So a stream that broke has missed nothing.

import { isSending } from './forms.js';
import { fetchWithin, notify, onNewContent, pageOf, replaceChanged, replaceRegions, timeUntil } from './page.js';

const LEAST_GAP_MS = 350;
const LEAST_GAP_IN_A_RACE_MS = 100;
const RETRY_MS = 1500;
const SILENCE_MS = 50000; // the server speaks every 20 s

/** @type {EventSource | null} */
let stream = null;
let streamUrl = '';
let latestPulse = '';
let refreshing = false;
let timer = 0;
let failures = 0;

function pageData() {
    return document.querySelector('main')?.dataset ?? {};
}

/** @param {number} time */
function pause(time) {
    return new Promise((resolve) => setTimeout(resolve, time));
}

/** @returns {Promise<boolean>} whether the page is now as the server has it */
async function refresh() {
    const main = document.querySelector('main');
    if (!main?.dataset.source || isSending()) return false;
    try {
        const response = await fetchWithin(SILENCE_MS, main.dataset.source, {
            headers: { 'Mastermind-Refresh': 'yes' }, // so that it gives way to what people ask for
        });
        if (response.status === 429 || response.status >= 500) return false;
        const next = await pageOf(response);
        if (isSending() || !main.isConnected) return false; // a form's answer is newer
        if (next.querySelector('[data-fragment]')) replaceRegions(next);
        else replaceChanged(next);
        return true;
    } catch {
        await pause(RETRY_MS);
        return false;
    }
}

async function catchUp() {
    if (refreshing) return;
    refreshing = true;
    while (latestPulse && pageData().events && latestPulse !== pageData().pulse) {
        const seen = latestPulse;
        if ((await refresh()) && latestPulse === seen) latestPulse = '';
        await pause(document.getElementById('racers') ? LEAST_GAP_IN_A_RACE_MS : LEAST_GAP_MS);
    }
    refreshing = false;
}

function close() {
    stream?.close();
    stream = null;
    streamUrl = latestPulse = '';
    clearTimeout(timer);
}

/** @param {number} time */
function reopenAfter(time) {
    clearTimeout(timer);
    timer = setTimeout(() => {
        close();
        follow();
    }, time);
}

// A browser allows six connections to a host, so only a page that is being looked at has a stream.
function follow() {
    const wanted = document.hidden ? '' : (pageData().events ?? '');
    if (wanted === streamUrl) return;
    close();
    if (!wanted) {
        notify('lost', false);
        return;
    }
    streamUrl = wanted;
    stream = new EventSource(wanted);
    stream.addEventListener('message', (event) => {
        failures = 0;
        notify('lost', false);
        latestPulse = event.data;
        reopenAfter(SILENCE_MS);
        catchUp();
    });
    stream.addEventListener('error', () => {
        // A browser gives up on a stream that was refused, as it is once the session has ended.
        if (stream?.readyState === EventSource.CLOSED) refresh();
        if (++failures > 1) notify('lost'); // One failure may only be the page being left.
        reopenAfter(RETRY_MS);
    });
    reopenAfter(SILENCE_MS);
}

let changeTimer = 0;

/** A round's start is announced ahead, so every page asks for it at that moment and need not wait to be told. */
function awaitAnnouncedChange() {
    clearTimeout(changeTimer);
    const time = timeUntil(document.getElementById('stage')?.dataset.changesAt ?? '');
    if (time > 0) changeTimer = setTimeout(refresh, time);
}

export function keepLive() {
    onNewContent(awaitAnnouncedChange);
    onNewContent(follow);
    document.addEventListener('visibilitychange', follow);
    addEventListener('pagehide', close);
    addEventListener('pageshow', follow);
}
