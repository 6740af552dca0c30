// Opens every sheet that the page's buttons lead to, and gathers all that can be read or heard.
// What the buttons send is dropped, so the table stays as it is. A `survey` is made of each sheet.
// Nothing is awaited between presses, so no word from the table can come between them.

async ({ survey, buttons = "#table button:not(.card, .laid:not(.playable))" }) => {
  // A page on a busy machine may have fallen back from its socket to plain requests.
  const { Line } = await import("./link/line.js");
  const { fitAll } = await import("./fit.js");
  const { askForAFace } = await import("./sheets/face_picker.js");
  // Of the seats, the faces and the boxes for scores, one does for all.
  const MORE_OF_THE_SAME = ".plate + .plate, :is(.heads, .swatches) *, tr + tr *, td + td *";
  const sheet = document.getElementById("sheet");
  const [texts, titles, topics] = [new Set(), new Set(), new Set()];
  const [surveyed, faults] = [new Set(), []];
  const { showModal, close } = HTMLDialogElement.prototype;
  const all = (selector) => [...document.querySelectorAll(selector)];

  function read() {
    if (sheet.open) topics.add(sheet.dataset.topic.split(" ")[0]);
    if (survey) return;
    for (const each of all("*:not(script, svg *)")) {
      for (const child of each.childNodes) if (child instanceof Text) texts.add(child.data);
      for (const name of ["aria-label", "alt", "title", "placeholder", "data-prompt", "data-word"]) {
        texts.add(each.getAttribute(name) ?? "");
      }
    }
  }

  function look() {
    if (!sheet.open || surveyed.has(sheet.textContent)) return;
    surveyed.add(sheet.textContent);
    sheet.open = false;
    showModal.call(sheet);
    fitAll();
    faults.push(...survey().map((fault) => `${sheet.dataset.topic}: ${fault}`));
    close.call(sheet);
    sheet.open = true;
  }

  /** Presses the buttons that lead to a sheet, and then each of that sheet's in turn. */
  function explore(reach) {
    sheet.close();
    reach();
    read();
    if (survey) look();
    const title = `${sheet.dataset.topic}: ${sheet.querySelector("h2")?.textContent}`;
    if (!sheet.open || titles.has(title)) return;
    titles.add(title);
    pressEach(`#sheet button:not(:has(.art), ${MORE_OF_THE_SAME})`, reach);
  }

  function pressEach(selector, reach) {
    for (const order of all(selector).keys()) {
      explore(() => {
        reach();
        all(selector)[order]?.click();
      });
    }
  }

  const anyLifted = () => all(".card[aria-pressed=true]").length > 0;
  const liftACard = () => anyLifted() || all(".card")[0]?.click();
  read();
  // The faces are fetched the first time, and their sheet would open in its own good time.
  if (all("#table:not([hidden]) #you")[0]?.matches(buttons)) await askForAFace({ portrait: ["any-0-0", 1] });
  sheet.close();
  const [{ send }, { focus }] = [Line.prototype, HTMLElement.prototype];
  Line.prototype.send = () => {};
  // A sheet is opened once for each of its buttons, and laying it out would take most of the time.
  HTMLElement.prototype.focus = () => {};
  Object.assign(sheet, { showModal: () => (sheet.open = true), close: () => (sheet.open = false) });
  if (!anyLifted()) pressEach(buttons, () => {});
  liftACard();
  titles.clear();
  pressEach(buttons, liftACard);
  sheet.close();
  Object.assign(sheet, { showModal, close });
  HTMLElement.prototype.focus = focus;
  Line.prototype.send = send;
  return { texts: [...texts], sheets: [...topics], faults };
};
