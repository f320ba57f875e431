// Particles: the deals that the chains have passed through, with the seats' models, from which rollouts then draw.

import { below, uniform } from "../game/rng";
import { deal, determinize } from "./determinize";
import { assign, assignment, drawModels } from "./models";
import { root } from "./root";
import { PARTICLE_SHARE } from "./tuning";

const ROOM = 8192; // later deals replace the earliest
const HANDS = memory.data(ROOM * 4 * 8, 8);
const ASSIGNMENTS = memory.data(ROOM * 2, 2);
let kept = 0;

export function forgetParticles(): void {
  kept = 0;
}

export function keepParticle(): void {
  const place = kept++ % ROOM;
  for (let seat = 0; seat < 4; seat++) store<u64>(HANDS + (place << 5) + (seat << 3), deal.hand(seat));
  store<u16>(ASSIGNMENTS + (place << 1), assignment);
}

/** Makes the deal in hand a particle or a new determinization. The models are a particle's, if there is one. */
export function drawDeal(): void {
  const place = kept ? below(min(kept, ROOM)) : 0;
  if (kept) assign(load<u16>(ASSIGNMENTS + (place << 1)));
  else drawModels();
  if (kept && uniform() < PARTICLE_SHARE) {
    deal.copy(root);
    for (let seat = 0; seat < 4; seat++) deal.setHand(seat, load<u64>(HANDS + (place << 5) + (seat << 3)));
  } else {
    determinize();
  }
}
