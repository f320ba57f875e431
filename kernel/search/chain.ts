// An MCMC chain over the deals that fit the view, and over the other seats' models. By the Metropolis rule, in the long
// run it visits each in proportion to how likely it makes the others' moves.

import { count, FACES, RED_TEN } from "../game/cards";
import { below, swapBytes, uniform } from "../game/rng";
import { deal, determinize, FACE_OF, given, giver, HOLDER_OF, proposeSwap, taken, taker } from "./determinize";
import { likelihood } from "./likelihood";
import { assign, assignment, drawModel, drawModels, models } from "./models";
import { opener, viewer } from "./root";
import { MODEL_EVERY, TEN_EVERY } from "./tuning";

const LIKELIHOODS = memory.data(4 * 8, 8);
// How many unseen cards may change hands, and how many of those are red tens, which are listed first.
let loose = 0;
let tens = 0;

/** Begins at a new determinization. */
export function beginChain(): void {
  determinize();
  drawModels();
  loose = 0;
  for (let face = FACES - 1; face >= 0; face--) {
    for (let holder = 0; holder < 4; holder++) {
      if (holder === viewer) continue;
      const known = face === RED_TEN ? deal.tensKept(holder) : i32(face === 0 && holder === opener);
      for (let copy = count(deal.hand(holder), face) - known; copy > 0; copy--) {
        store<u8>(FACE_OF + loose, face);
        store<u8>(HOLDER_OF + loose++, holder);
      }
    }
    if (face === RED_TEN) tens = loose;
  }
  for (let holder = 0; holder < 4; holder++) {
    if (holder !== viewer) store<f64>(LIKELIHOODS + (holder << 3), likelihood(holder, deal.hand(holder), 0));
  }
}

/** Whether to keep a change to the hands of these two seats. */
function accept(a: i32, b: i32): bool {
  if (deal.over() || !deal.fits(a, deal.hand(a)) || !deal.fits(b, deal.hand(b))) return false;
  const needed = uniform() * load<f64>(LIKELIHOODS + (a << 3)) * load<f64>(LIKELIHOODS + (b << 3));
  const forA = likelihood(a, deal.hand(a), needed);
  if (forA <= needed) return false;
  const forB = likelihood(b, deal.hand(b), needed / forA);
  if (forA * forB <= needed) return false;
  store<f64>(LIKELIHOODS + (a << 3), forA);
  store<f64>(LIKELIHOODS + (b << 3), forB);
  return true;
}

function tryModel(): void {
  const holder = (viewer + 1 + below(3)) & 3;
  const before = assignment;
  drawModel(holder);
  const needed = uniform() * load<f64>(LIKELIHOODS + (holder << 3));
  const found = likelihood(holder, deal.hand(holder), needed);
  if (found > needed) store<f64>(LIKELIHOODS + (holder << 3), found);
  else assign(before);
}

function trySwap(): void {
  const first = below(below(TEN_EVERY) ? loose : tens);
  const second = below(loose);
  if (!proposeSwap(first, second)) return;
  deal.trade(giver, taker, given, taken);
  if (accept(giver, taker)) swapBytes(HOLDER_OF, first, second);
  else deal.trade(taker, giver, given, taken);
}

export function stepChain(): void {
  if (models > 1 && !below(MODEL_EVERY)) tryModel();
  else trySwap();
}
