// Finds what cannot be read or pressed on the page, as tests/survey.py does in the window.
// It looks at what is uppermost: a sheet, a word about the connection, the lobby or the table.

() => {
  const UPPERMOST = ["#sheet[open]", "#connection:not(:empty)", "main:not([hidden])"];
  const root = UPPERMOST.map((selector) => document.querySelector(selector)).find(Boolean);
  const scroller = root.matches("#lobby") ? root : root.querySelector("#sheet .body");
  const found = new Set();
  const SLACK = 1.5;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const style = (each) => getComputedStyle(each);
  const all = (selector) => [...root.querySelectorAll(selector)];
  const lineage = (each) => (each === root ? [] : [each, ...lineage(each.parentElement)]);
  const shows = (each) =>
    each.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !each.closest(".unseen, #effect");
  const named = (each) =>
    `${each.closest("[id]").id} ${each.getAttribute("class") ?? each.localName}`;
  const within = (inner, outer) =>
    inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  const meet = (one, other) =>
    Math.min(one.right, other.right) - Math.max(one.left, other.left) > 2 * SLACK &&
    Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 2 * SLACK;
  const paints = (each) =>
    each.matches(".art, .disc") || !/^rgba.*, 0(\.[0-6]\d*)?\)$/.test(style(each).backgroundColor);

  /** The part of each line that its letters fill. */
  function ink(text) {
    const [range, size] = [new Range(), parseFloat(style(text.parentElement).fontSize)];
    range.selectNode(text);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 1 && size)
      .map(({ x, y, width, height }) => new DOMRect(x, y + (height - 0.6 * size) / 2, width, 0.6 * size));
  }

  function coverOf(owner, { left, right, top, height }) {
    for (const x of [left + 2, (left + right) / 2, right - 2]) {
      for (const above of document.elementsFromPoint(x, top + height / 2)) {
        if (above.contains(owner)) break;
        if (!owner.contains(above) && !above.closest("svg") && shows(above) && paints(above)) return above;
      }
    }
  }

  /** A browser breaks a word that is longer than its line, at any letter. */
  function findBrokenWords(text) {
    const range = new Range();
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const parts = [...range.getClientRects()].filter(({ width }) => width > 1);
      if (parts.some(({ top, height }) => top > parts[0].top + height / 2)) found.add(`"${word}" is broken`);
    }
  }

  /** What lies beyond the top or bottom of the scroller has its turn when it is scrolled to. */
  function isScrolledAway(each, { top, bottom }) {
    if (!scroller?.contains(each)) return false;
    const view = scroller.getBoundingClientRect();
    const more = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop > 1;
    return (top < view.top && scroller.scrollTop > 0) || (bottom > view.bottom && more);
  }

  function surveyWords(texts) {
    const lines = texts
      .flatMap((text) => ink(text).map((box) => ({ owner: text.parentElement, box, words: text.data })))
      .filter(({ owner, box }) => !isScrolledAway(owner, box));
    const whole = lines.filter(({ owner, box, words }) => {
      const frames = lineage(owner).filter((each) => style(each).overflow !== "visible" || each.matches("button, .plate"));
      const tight = frames.find((each) => !within(box, each.getBoundingClientRect()));
      const excused = owner.closest(".tags, .count, .deals") && tight && style(tight).overflow === "visible";
      if (!tight || excused) return true;
      if (!owner.closest(".name") || tight.clientWidth < 28) found.add(`"${words}" is cut short`);
      return false;
    });
    for (const [order, { owner, box, words }] of whole.entries()) {
      const cover = coverOf(owner, box);
      if (!within(box, screen)) found.add(`"${words}" is off the screen`);
      else if (cover) found.add(`"${words}" is under ${named(cover)}`);
      const other = whole.slice(order + 1).find((each) => each.owner !== owner && meet(box, each.box));
      if (other) found.add(`"${words}" is on "${other.words}"`);
    }
  }

  function surveyThings(shown) {
    const things = shown.filter((each) => !isScrolledAway(each, each.getBoundingClientRect()));
    const homeOf = (each) => each.closest("#table > *, #felt > *");
    for (const [order, each] of things.entries()) {
      const box = each.getBoundingClientRect();
      const frames = lineage(each).slice(1).filter((frame) => style(frame).overflow !== "visible");
      if (!within(box, screen)) found.add(`${named(each)} is off the screen`);
      else if (frames.some((frame) => !within(box, frame.getBoundingClientRect()))) {
        found.add(`${named(each)} is out of sight`);
      }
      const apart = things.slice(order + 1).filter((other) => homeOf(other) !== homeOf(each));
      const other = apart.find((one) => meet(box, one.getBoundingClientRect()));
      if (other) found.add(`${named(each)} overlaps ${named(other)}`);
    }
  }

  const everything = new CSSStyleSheet();
  everything.replaceSync(`#${root.id} * { pointer-events: auto !important; }`);
  document.adoptedStyleSheets = [everything];

  // Cards overlap by design, and so do the ranks of sets. A name may be any length.
  const texts = [root, ...all("*:not(.art *, .sets *, .card *)")]
    .filter(shows)
    .flatMap((owner) => [...owner.childNodes].filter((text) => text.data?.trim()));
  const things = all("button, input, .plate, .art, .token, .bubble, .sets b, .tags, #banner").filter(shows);
  if (root.id !== "table") texts.forEach(findBrokenWords);
  for (const each of all("*:not(.name *)").filter(shows)) {
    const ellipsis = style(each).textOverflow === "ellipsis" && each.scrollWidth > each.clientWidth;
    if (ellipsis) found.add(`"${each.innerText}" is cut short`);
  }
  // The steps overlap by more than the height of a button.
  const [beyond, step] = scroller ? [scroller.scrollHeight - scroller.clientHeight, scroller.clientHeight * 0.6] : [0, 1];
  for (let steps = Math.ceil(beyond / step); steps >= 0; steps -= 1) {
    scroller?.scrollTo(0, steps * step);
    surveyWords(texts);
    surveyThings(things);
  }
  // Nothing would tell a player that there is more to choose from.
  for (const each of all(".choices > button, .ways button, #free-seats button, #claim b").filter(shows)) {
    if (isScrolledAway(each, each.getBoundingClientRect())) found.add(`"${each.innerText}" is below the edge`);
  }
  document.adoptedStyleSheets = [];
  return [...found];
};
