// Playing an imagined deal to its end, with each seat seeing only its own cards.

import { listOptions, optionAt } from "./options";
import { judge } from "./policy";
import { Position } from "./position";

const game = changetype<Position>(memory.data(offsetof<Position>(), 8));

/** The mover's points after `move`, playing on with network `own` while the others play with `others`. */
export function rollout(deal: Position, move: i32, own: i32, others: i32): i32 {
  const seat = deal.turn;
  game.copy(deal);
  game.play(move);
  while (!game.over()) {
    const hand = game.hand(game.turn);
    const forced = listOptions(game, hand) === 1;
    game.play(optionAt(forced ? 0 : judge(game.turn === seat ? own : others, game, hand)));
  }
  return game.points(seat);
}
