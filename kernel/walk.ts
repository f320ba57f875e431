// A Metropolis walk among the deals that fit the view, and the others' styles. In the long run it visits each in
// proportion to how likely it makes the others' moves.

import { count, FACES, RED_TEN } from "./cards";
import { below, swapBytes, uniform } from "./chance";
import { likelihood } from "./likelihood";
import { Position } from "./position";
import { opener, seat } from "./root";
import { cast, casting, drawStyle, drawStyles, styles } from "./styles";

const TEN_EVERY = 5; // one step in this many tries to move a red ten
const STYLE_EVERY = 8; // and where there is a choice, one in this many tries to change a style

// The unseen cards that may change hands, the red tens first.
const FACE_OF = memory.data(40);
const HOLDER_OF = memory.data(40);
const LIKELIHOODS = memory.data(4 * 8, 8);
let loose = 0;
let tens = 0;

export function beginWalk(deal: Position): void {
  drawStyles();
  loose = 0;
  for (let face = FACES - 1; face >= 0; face--) {
    for (let holder = 0; holder < 4; holder++) {
      if (holder === seat) continue;
      const known = face === RED_TEN ? deal.tensKept(holder) : i32(face === 0 && holder === opener);
      for (let copy = count(deal.hand(holder), face) - known; copy > 0; copy--) {
        store<u8>(FACE_OF + loose, face);
        store<u8>(HOLDER_OF + loose++, holder);
      }
    }
    if (face === RED_TEN) tens = loose;
  }
  for (let holder = 0; holder < 4; holder++) {
    if (holder !== seat) store<f64>(LIKELIHOODS + (holder << 3), likelihood(holder, deal.hand(holder), 0));
  }
}

function belies(deal: Position, holder: i32): bool {
  return deal.hasDeclared(holder) && count(deal.hand(holder), RED_TEN) !== deal.tensKept(holder);
}

/** Whether to keep a change to the hands of these two seats. */
function accept(deal: Position, a: i32, b: i32): bool {
  if (deal.over() || belies(deal, a) || belies(deal, b)) return false;
  const needed = uniform() * load<f64>(LIKELIHOODS + (a << 3)) * load<f64>(LIKELIHOODS + (b << 3));
  const forA = likelihood(a, deal.hand(a), needed);
  if (forA <= needed) return false;
  const forB = likelihood(b, deal.hand(b), needed / forA);
  if (forA * forB <= needed) return false;
  store<f64>(LIKELIHOODS + (a << 3), forA);
  store<f64>(LIKELIHOODS + (b << 3), forB);
  return true;
}

function tryStyle(deal: Position): void {
  const holder = (seat + 1 + below(3)) & 3;
  const before = casting;
  drawStyle(holder);
  const needed = uniform() * load<f64>(LIKELIHOODS + (holder << 3));
  const found = likelihood(holder, deal.hand(holder), needed);
  if (found > needed) store<f64>(LIKELIHOODS + (holder << 3), found);
  else cast(before);
}

function trySwap(deal: Position): void {
  const first = below(below(TEN_EVERY) ? loose : tens);
  const second = below(loose);
  const a: i32 = load<u8>(HOLDER_OF + first);
  const b: i32 = load<u8>(HOLDER_OF + second);
  const given: i32 = load<u8>(FACE_OF + first);
  const taken: i32 = load<u8>(FACE_OF + second);
  if (a === b || given === taken) return;
  deal.trade(a, b, given, taken);
  if (accept(deal, a, b)) swapBytes(HOLDER_OF, first, second);
  else deal.trade(b, a, given, taken);
}

export function stepWalk(deal: Position): void {
  if (styles > 1 && !below(STYLE_EVERY)) tryStyle(deal);
  else trySwap(deal);
}
