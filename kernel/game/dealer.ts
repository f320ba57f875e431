// Random deals, for the games that the kernel plays by itself.

import { Rank } from "../generated/rules";
import { FACES, one, RED_TEN } from "./cards";
import { Position } from "./position";
import { below, shuffleBytes } from "./rng";

const DECK = memory.data(52);

export function dealAtRandom(game: Position, rules: i32): void {
  let card = 0;
  for (let face = 0; face < FACES; face++) {
    const copies = face === Rank.TEN || face === RED_TEN ? 2 : 4;
    memory.fill(DECK + card, u8(face), copies);
    card += copies;
  }
  shuffleBytes(DECK, 52);
  let three = below(4); // which of the four 3s is the heart
  for (card = 0; load<u8>(DECK + card) !== 0 || three-- > 0; ) card++;
  game.start(card & 3, rules);
  for (card = 0; card < 52; card++) game.setHand(card & 3, game.hand(card & 3) + one(load<u8>(DECK + card)));
}
