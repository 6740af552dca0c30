// A refusal or a hint, which stays long enough to be read.

import { byId } from "./dom.js";

const NOTICE = 4000;
const NOTICE_PER_LETTER = 40;

let fading = 0;

export function notify(text, tone = "") {
  const notice = byId("notice");
  notice.textContent = text;
  notice.className = tone;
  clearTimeout(fading);
  fading = setTimeout(() => notice.replaceChildren(), NOTICE + NOTICE_PER_LETTER * text.length);
}
