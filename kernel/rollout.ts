// Playing an imagined deal to its end, with each seat seeing only its own cards.

import { listOptions, optionAt } from "./options";
import { judge } from "./policy";
import { Position } from "./position";

const game = changetype<Position>(memory.data(offsetof<Position>(), 8));

/** A seat's points after `move` (none if negative). It plays on with network 0, and the rest with `others`. */
export function rollout(deal: Position, seat: i32, move: i32, others: i32): i32 {
  game.copy(deal);
  if (move >= 0) game.play(move);
  while (!game.over()) {
    const hand = game.hand(game.turn);
    const forced = listOptions(game, hand) === 1;
    game.play(optionAt(forced ? 0 : judge(game.turn === seat ? 0 : others, game, hand)));
  }
  return game.points(seat);
}
