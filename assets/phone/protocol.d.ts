// What the table sends, as in cardtable/phone/to_phone.py. Only the type checker reads this.

type Verb =
  | "play" | "lay" | "give" | "take" | "draw" | "sort" | "hint" | "rules" | "unseen" | "score";
type Dealing = "show" | "takeback" | "fold" | "showall" | "nextdeal" | "hit";

interface Special { marks: string[]; meaning: string }
interface Face {
  card: string | null; name: string; playable: boolean | null; marked: boolean; back: string;
  special: Special | null;
}
interface Inks { band: string; on_band: string; wash: string; deep: string }
interface Design { name: string; text: string; inks: Inks; picture: boolean }
interface Pile {
  id: number; label: string; x: number; y: number; column: boolean; count: number; cards: Face[];
  spread: boolean; owner: number | null; turns: boolean; burns: boolean; stock: boolean;
  row: boolean; shown_by: number | null; overlaps: boolean; gone: boolean; rivals: boolean;
  muck: boolean; zone: number;
}
interface Layout { piles: Pile[]; longest: [number, number] }
interface Grid { piles: Pile[]; begun: boolean }
interface Played { seat: number; card: Face }
interface Trick { size: number; played: Played[]; winning: number | null }
interface Marker {
  suit: string | null; title: string; caption: string; figure: string; card: string | null;
}
interface Exchange {
  asker: number; asked: number; rank: string; question: string; answer: string; granted: boolean;
}
interface Pegs { target: number; tracks: [number[], number, number][]; skunk: number }
interface Fan {
  id: number; label: string; seat: number | null; cards: Face[]; room: number;
  caption: Figure | null; in_play: boolean;
}
interface Place {
  id: number; label: string; count: number; cards: Face[]; caption: Figure | null;
  step: [number, number];
}
type BlockKind = "stack" | "spread" | "fan" | "melds" | "cross" | "places";
interface Block { kind: BlockKind; label: string; seat: number | null; rows: number; places: Place[] }
interface Felt {
  deck: Pile | null; discard: Pile | null; layout: Layout | null; trick: Trick | null;
  marker: Marker | null; exchange: Exchange | null; piles: Pile[] | null; row: Pile[] | null;
  pegs: Pegs | null; turned: Face | null; grid: Grid | null; fans: Fan[] | null;
  blocks: Block[] | null;
}
interface Prize { pile: number; chance: number; laid_by: number | null; takes: string[] }
interface Race {
  prizes: Prize[]; row: Pile[]; stock: Pile | null; rack: Pile[]; example: Face[]; offers: Offer[];
  ready: boolean; resting: boolean; countdown: number; first: number[]; wrong: number[];
  head_start: boolean; looking: boolean;
}
interface Stack { seat: number; chips: number; bet: number; bought: number; spent: boolean }
interface Pot { id: number; label: string; chips: number }
interface Die { id: number; x: number; y: number; sides: number; value: number; rolls: number }
interface Counter { id: number; label: string; value: number }
interface Note { id: number; text: string }
interface Pieces {
  stacks: Stack[]; pots: Pot[]; bank: number | null; to_call: number; button: number | null;
  dice: Die[]; counters: Counter[]; notes: Note[]; folded: boolean; may_check: boolean;
}
interface Look { pile: number; cards: Face[]; search: boolean }
type Portrait = [face: string, number: number, computer: boolean];
type Mood = "calm" | "thinking" | "pleased" | "sly" | "shocked" | "pained" | "joyful" | "sad";
type Tone = "plain" | "good" | "bad";
interface Figure { value: string; label: string; tone: Tone }
interface Side { seats: number[]; score: number; figures: Figure[] }
interface Scoreboard { sides: Side[]; target: Figure | null; figures: Figure[]; note: string }
interface Plate {
  id: number; number: number; name: string; portrait: Portrait; cards: number; figures: Figure[];
  turn: boolean; sets: string[] | null; role: string; last_card: boolean; dealer: boolean; mood: Mood;
}
interface Answer {
  key: string; label: string; suit: string | null; seat: number | null; back: boolean;
  held: number | null; hint: string;
}
interface Amounts {
  least: number; most: number; step: number; usual: [number, string][]; all_in: boolean;
}
interface Offer {
  id: string; label: string; pile: number | null; positions: number[]; count: number;
  target: number | null; choices: Answer[]; idle: boolean; question: string; answer: string;
  paired: boolean; short_question: string; ordered: boolean; twins: number[][]; raced: boolean;
  amounts: Amounts | null;
  fewest: number;
}
type EffectKind = "skip" | "reverse" | "swap" | "debt" | "last_card" | "caught" | "count_down";
interface Effect { kind: EffectKind; seat: number; other: number | null; count: number; caption: string }
interface Shown {
  seat: number; cards: Face[]; sum: string; won: boolean; groups: number[]; items: string[];
}
interface Recap { title: string; rows: Shown[] }
type Fortune = "match_won" | "round_won" | "drawn" | "round_lost" | "match_lost";
interface Tally { seats: number[]; before: number; gain: number; bonus: number }
interface Result {
  number: number; title: string; detail: string; fortune: Fortune; winners: number[];
  hands: Shown[]; tallies: Tally[]; target: number | null; lowest_wins: boolean;
  pegs: Pegs | null; reviewable: boolean; unread: boolean;
}
interface Held { seat: number; count: number; cards: Face[] }
interface Heap { caption: string; seat: number | null; cards: Face[]; column: boolean }
interface Way { move: string; label: string }
interface Moment {
  number: number; verdict: "fine" | "good" | "mistake"; title: string; played: string;
  compared: string; why: string; hands: Held[]; heaps: Heap[]; chosen: string[]; better: string[];
  better_answer: string; facts: string[]; at_stake: string; ways: Way[];
}
interface ScoreSheet {
  title: string; goal: string; rows: (number | null)[][]; totals: (number | null)[];
  bonuses: (number | null)[];
}
interface Section { heading: string; text: string; cards: Face[]; items: string[] }
interface LobbySeat { id: number; number: number; name: string; portrait: Portrait; free: boolean; away: boolean }
interface Claim { seat: number; code: number }

interface Pong { type: "pong" }
interface Dismissed { type: "dismissed" }
interface Lobby {
  type: "lobby"; seats: LobbySeat[]; can_add: boolean; note: string; claim: Claim | null;
  locked: boolean;
}
interface Seated { type: "seated"; token: string; seq: number }
interface View {
  type: "view"; title: string; you: number; seats: Plate[]; hand: Face[] | null; felt: Felt;
  since: Entry[]; actions: Verb[]; can: Verb[]; scores: ScoreSheet | null; refereed: boolean;
  scoreboard: Scoreboard | null; headline: string; prompt: string; decision: number; offers: Offer[];
  buttons: Offer[]; greyed: string[]; recap: Recap | null; over: boolean; log: string[]; locked: boolean;
  pieces: Pieces | null; looks: Look[]; dealing: Dealing[];
  designs: Record<string, Design>; backs: Record<string, string>; groups: number[];
  orders: number[][]; calls: Offer[] | null; clockwise: boolean | null; race: Race | null;
  for_chips: boolean; corners: Record<string, string>;
}
interface Effects { type: "effects"; effects: Effect[] }
interface Ending { type: "ending"; result: Result | null }
interface Entry { seat: number | null; words: string; cards: Face[]; yours: boolean }
interface Story { type: "story"; heading: string; recent: Entry[]; earlier: Entry[] }
interface Judging { type: "judging"; result: number; judged: number; moves: number }
interface Tried {
  type: "tried"; result: number; moment: number; right: boolean | null; title: string; words: string;
  ways: Way[];
}
interface Review { type: "review"; result: number; summary: string; moments: Moment[]; first: number }
interface Misgiving { type: "misgiving"; seq: number | null; move: string; why: string }
interface Done { type: "done"; seq: number | null }
interface Refused { type: "refused"; seq: number | null; reason: string }
interface Late { type: "late"; seq: number | null; text: string }
interface Question {
  type: "question"; seq: number | null; text: string; answers: Answer[]; detail: string;
}
interface Hint {
  type: "hint"; seq: number | null; text: string; pile: number | null; positions: number[];
  target: number | null; answer: string; id: string;
}
interface Rules {
  type: "rules"; seq: number | null; title: string; summary: string; sections: Section[];
}
type Reply = Done | Refused | Late | Question | Misgiving | Hint | Rules;
type Packet = Pong | Dismissed | Lobby | Seated | View | Effects | Story | Ending | Judging | Review | Tried | Reply;

/** The answer to a request of a link without a socket, as in cardtable/phone/web/polled_link.py. */
type PollReply = { link?: string; messages?: string[]; closed?: number };

/** The page's own text in another language, as in cardtable/phone/web/page_text.py. */
type Catalogue = {
  texts: Record<string, string | string[]>;
  plurals: number[];
  cards: Record<string, Record<string, string>>;
  mentions: Record<string, string[]>;
  thousands: string;
};

// What the page sends, and what its modules pass to each other.

type Act = { type: string; answers?: string[]; [field: string]: unknown };
type Send = (act: Act) => void;
type Chosen = { position: number; card: string };
type Named = { portrait: Portrait; name: string };
type Control = { id: string; label: string; act: () => void; primary?: boolean; disabled?: boolean };
type Point = { x: number; y: number };
/** A run on the felt, or a hinted card, and the piles that are lit to take it. */
type Picked = { pile: number | null; position: number; targets: (number | null)[] };
