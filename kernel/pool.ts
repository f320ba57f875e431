// The deals that the walks have passed through, from which the search can then draw.

import { below, uniform } from "./chance";
import { imagine } from "./imagine";
import { Position } from "./position";
import { root } from "./root";

const ROOM = 8192; // later deals replace the earliest
/** The rest come from the reader, in case the others do not play as the walks assume. */
const SHARE = 0.8;
const HANDS = memory.data(ROOM * 4 * 8, 8);
let kept = 0;

export function emptyPool(): void {
  kept = 0;
}

export function keepDeal(deal: Position): void {
  const at = HANDS + ((kept++ % ROOM) << 5);
  for (let seat = 0; seat < 4; seat++) store<u64>(at + (seat << 3), deal.hand(seat));
}

export function drawDeal(deal: Position): void {
  if (kept === 0 || uniform() >= SHARE) {
    imagine(deal);
    return;
  }
  const at = HANDS + (below(min(kept, ROOM)) << 5);
  deal.copy(root);
  for (let seat = 0; seat < 4; seat++) deal.setHand(seat, load<u64>(at + (seat << 3)));
}
