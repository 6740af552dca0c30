// Where the piles of a layout lie: as the game has them, and as large as its longest column allows.

const TALL = 350 / 250;
const WIDEST = 92;
const MARGIN = 5;
const BETWEEN = 3;
// Shares of a card's width: the gap between rows, and what shows of a covered card.
const ROW_GAP = 0.22;
const BACK = { least: 0.08, most: 0.17 };
const FACE = { least: 0.38, most: 0.6 };
const ACROSS = 0.46;

/** @param {number[]} numbers */
const distinct = (numbers) => [...new Set(numbers)].sort((one, other) => one - other);

/**
 * The width of a card and, for each pile, its {x, y} and a {x, y} within it for each card.
 * @param {Layout} layout @param {number} width @param {number} height
 */
export function grid({ piles, longest: [backs, faces] }, width, height) {
  const rows = distinct(piles.map(({ y }) => y));
  const xs = distinct(piles.map(({ x }) => x));
  const span = xs[xs.length - 1] - xs[0] || 1;
  const room = { width: width - 2 * MARGIN, height: height - 2 * MARGIN };
  const across = span / nearest(piles, span);
  const down = rows.length * (TALL + ROW_GAP) - ROW_GAP + depth(backs, faces - 1, "least");
  const fits = Math.min(WIDEST, (room.width - across * BETWEEN) / (across + 1), room.height / down);
  const card = Math.floor(fits);
  const reach = Math.min(room.width - card, across * card * 1.25);
  const places = piles.map((pile) => {
    const y = MARGIN + rows.indexOf(pile.y) * (TALL + ROW_GAP) * card;
    const x = (width - card - reach) / 2 + ((pile.x - xs[0]) / span) * reach;
    const below = (height - MARGIN - y) / card - TALL;
    return { x, y, cards: pile.column ? column(pile.cards, card, below) : fanned(pile.cards, card) };
  });
  return { card, places };
}

/** The least distance between piles of one row. @param {Pile[]} piles @param {number} span */
function nearest(piles, span) {
  const gaps = piles.flatMap((one) =>
    piles.filter(({ x, y }) => y === one.y && x > one.x).map(({ x }) => x - one.x),
  );
  return Math.min(span, ...gaps);
}

/** @param {number} backs @param {number} faces @param {"least" | "most"} bound */
const depth = (backs, faces, bound) => backs * BACK[bound] + faces * FACE[bound];

/** @param {Face[]} cards @param {number} width @param {number} room */
function column(cards, width, room) {
  const covered = cards.slice(0, -1);
  const faces = covered.filter(({ card }) => card).length;
  const backs = covered.length - faces;
  const [least, most] = [depth(backs, faces, "least"), depth(backs, faces, "most")];
  const ease = most > room ? (room - least) / (most - least) : 1;
  let y = 0;
  return cards.map(({ card }) => {
    const shows = card ? FACE : BACK;
    const slot = { x: 0, y };
    y += width * (shows.least + ease * (shows.most - shows.least));
    return slot;
  });
}

/** @param {Face[]} cards @param {number} width */
const fanned = (cards, width) => cards.map((_, order) => ({ x: order * ACROSS * width, y: 0 }));
