// Opens every sheet that the page's buttons lead to, and gathers all that can be read or heard.
// What the buttons send is dropped, so the table stays as it is.

async () => {
  // A page on a busy machine may have fallen back from its socket to plain requests.
  const { Line } = await import("./link/line.js");
  const sheet = document.getElementById("sheet");
  const [texts, titles, topics] = [new Set(), new Set(), new Set()];
  const all = (selector) => [...document.querySelectorAll(selector)];

  function read() {
    if (sheet.open) topics.add(sheet.dataset.topic.split(" ")[0]);
    for (const each of all("*:not(script, svg *)")) {
      for (const child of each.childNodes) if (child instanceof Text) texts.add(child.data);
      for (const name of ["aria-label", "alt", "title", "placeholder", "data-prompt", "data-word"]) {
        texts.add(each.getAttribute(name) ?? "");
      }
    }
  }

  /** Presses the buttons that lead to a sheet, and then each of that sheet's in turn. */
  function explore(reach) {
    sheet.close();
    reach();
    read();
    const title = `${sheet.dataset.topic}: ${sheet.querySelector("h2")?.textContent}`;
    if (!sheet.open || titles.has(title)) return;
    titles.add(title);
    pressEach("#sheet button:not(:has(.art))", reach);
  }

  function pressEach(selector, reach) {
    for (const order of all(selector).keys()) {
      explore(() => {
        reach();
        all(selector)[order]?.click();
      });
    }
  }

  const liftACard = () => all(".card[aria-pressed=true]").length || all(".card")[0]?.click();
  const { send } = Line.prototype;
  Line.prototype.send = () => {};
  read();
  const buttons = "#table button:not(.card, .laid:not(.playable))";
  pressEach(buttons, () => {});
  liftACard();
  titles.clear();
  pressEach(buttons, liftACard);
  sheet.close();
  Line.prototype.send = send;
  return { texts: [...texts], sheets: [...topics] };
};
