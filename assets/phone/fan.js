// Where the cards of a hand lie: in few rows, large, and each showing a fingertip's worth.

const ASPECT = 250 / 350;
const TOUCH = 44;
const WIDEST = 136;
// Cards this wide are not worth another row to make larger.
const AMPLE = 88;
const NARROWEST = 60;
const HEADROOM = 26;
const FOOTROOM = 6;
const SIDE = 16;
const ROWS = [1, 2, 3, 4, 5, 6];
// Shares of a card: what shows of it at most along a row, and at least and at most down the rows.
const LOOSEST = 0.56;
const INDEX = 0.33;
const DEEPEST = 0.52;
const TILT = 2;
const SAG = 1.1;
const MOST_TO_CURVE = 7;

/** The width of a card, and a slot of {x, y, angle} for each. */
export function fan(count, width, height) {
  const room = { width: width - 2 * SIDE, height: height - HEADROOM - FOOTROOM };
  for (let reach = TOUCH; reach > 0; reach -= 2) {
    const ways = ROWS.map((rows) => ({ rows, card: widest(count, rows, reach, room) }));
    const largest = ways.reduce((best, way) => (way.card > best.card ? way : best));
    const { rows, card } = ways.find((way) => way.card >= AMPLE) ?? largest;
    if (card >= NARROWEST) return spread(count, rows, card, room);
  }
  return spread(count, 1, NARROWEST, room);
}

function widest(count, rows, reach, room) {
  const along = room.width - reach * (Math.ceil(count / rows) - 1);
  const tall = Math.min(room.height - reach * (rows - 1), room.height / (1 + INDEX * (rows - 1)));
  return Math.floor(Math.min(WIDEST, along, tall * ASPECT));
}

function spread(count, rows, card, room) {
  const tall = card / ASPECT;
  const perRow = Math.ceil(count / rows);
  const across = Math.min(card * LOOSEST, (room.width - card) / Math.max(1, perRow - 1));
  const down = Math.min(tall * DEEPEST, (room.height - tall) / Math.max(1, rows - 1));
  const top = HEADROOM + (room.height - tall - down * (rows - 1)) / 2;
  const curve = rows === 1 && count <= MOST_TO_CURVE ? 1 : 0;
  const slots = Array.from({ length: count }, (_, position) => {
    const row = Math.floor(position / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const fromMiddle = (position % perRow) - (inRow - 1) / 2;
    return {
      x: SIDE + (room.width - card) / 2 + fromMiddle * across,
      y: top + row * down + curve * SAG * fromMiddle ** 2,
      angle: curve * TILT * fromMiddle,
    };
  });
  return { card, slots };
}

export function nearestSlot(slots, { x, y }) {
  const distances = slots.map((slot) => Math.hypot(slot.x - x, slot.y - y));
  return distances.indexOf(Math.min(...distances));
}
