// The deals that the walks have passed through, with the seats' styles, from which the search can then draw.

import { below, uniform } from "./chance";
import { imagine } from "./imagine";
import { Position } from "./position";
import { root } from "./root";
import { cast, casting, drawStyles } from "./styles";

const ROOM = 8192; // later deals replace the earliest
/** The other deals' cards come from the reader, in case the others do not play as the walks assume. */
const SHARE = 0.8;
const HANDS = memory.data(ROOM * 4 * 8, 8);
const CASTINGS = memory.data(ROOM * 2, 2);
let kept = 0;

export function emptyPool(): void {
  kept = 0;
}

export function keepDeal(deal: Position): void {
  const place = kept++ % ROOM;
  for (let seat = 0; seat < 4; seat++) store<u64>(HANDS + (place << 5) + (seat << 3), deal.hand(seat));
  store<u16>(CASTINGS + (place << 1), casting);
}

export function drawDeal(deal: Position): void {
  if (kept === 0) {
    drawStyles();
    imagine(deal);
    return;
  }
  const place = below(min(kept, ROOM));
  cast(load<u16>(CASTINGS + (place << 1)));
  if (uniform() >= SHARE) {
    imagine(deal);
    return;
  }
  deal.copy(root);
  for (let seat = 0; seat < 4; seat++) deal.setHand(seat, load<u64>(HANDS + (place << 5) + (seat << 3)));
}
