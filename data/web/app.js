// Every page works without this. It adds the palette, the replay, and pages that keep up to date.

import { setUpBoard } from './board.js';
import { setUpExtras } from './extras.js';
import { sendFormsQuietly } from './forms.js';
import { keepLive } from './live.js';
import { onNewContent } from './page.js';
import { setUpReplay } from './replay.js';

document.documentElement.classList.add('scripted');
onNewContent(setUpBoard);
onNewContent(setUpReplay);
onNewContent(setUpExtras);
sendFormsQuietly();
keepLive();
