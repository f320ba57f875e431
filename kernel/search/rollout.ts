// A rollout: playing a determinization on, with each seat seeing only its own cards until the endgame.

import { count } from "../game/cards";
import { Position } from "../game/position";
import { Move } from "../generated/rules";
import { actionAt, listActions } from "../network/actions";
import { encodeDecision, encodeHiddenHands } from "../network/features";
import { CRITIC, evaluate, output } from "../network/network";
import { rate } from "../network/policy";
import { solve, UNSOLVED } from "./endgame";

const game = changetype<Position>(memory.data(offsetof<Position>(), 8));

/**
 * The critic's guess at a seat's points, in hundredths. It says how far the mover's will lie from the least that they
 * can still be to the most. The mover's actions must have been listed.
 */
function criticValue(seat: i32): i32 {
  encodeDecision(game, game.hand(game.turn));
  encodeHiddenHands(game);
  evaluate(CRITIC);
  const least = game.payoffBound(game.turn, false);
  const most = game.payoffBound(game.turn, true);
  const half: i32 = 50 * (most - least);
  const movers = 100 * least + half + i32(nearest<f32>(f32(half) * Mathf.tanh(output(CRITIC, 0) / 2)));
  const red = game.red();
  return (((red >> seat) ^ (red >> game.turn)) & 1 ? -movers : movers) * game.shares(seat);
}

/**
 * A seat's points in hundredths after `move` (none if negative). The policies in `seating`, a slot in four bits a
 * seat, play on for at most `horizon` decisions, and then the critic judges the position. If it comes down to `endgame`
 * cards before that, it is solved from there, unless that proves too much work.
 */
export function rollout(from: Position, seat: i32, move: i32, seating: i32, horizon: i32, endgame: i32 = 0): i32 {
  game.copy(from);
  if (move >= 0) game.play(move);
  for (let decisions = 0, tried = false; !game.over(); ) {
    if (!tried && game.left(0) + game.left(1) + game.left(2) + game.left(3) <= endgame) {
      const points = solve(game, seat);
      if (points !== UNSOLVED) return 100 * points;
      tried = true;
    }
    const hand = game.hand(game.turn);
    const forced = listActions(game, hand) === 1;
    if (!forced && decisions++ === horizon) return criticValue(seat);
    game.play(actionAt(forced ? 0 : rate(count(seating, game.turn), game, hand)));
  }
  return 100 * game.points(seat);
}

function playOn(seating: i32): i32 {
  const hand = game.hand(game.turn);
  const move = actionAt(listActions(game, hand) === 1 ? 0 : rate(count(seating, game.turn), game, hand));
  game.play(move);
  return move;
}

/**
 * How the trick ends after `move`, in three sets of four bits, from the lowest: the seat that leads next, if any; the
 * seats that are out once it has led; and those that played on top of the move.
 */
export function trickAfter(from: Position, move: i32, seating: i32): i32 {
  game.copy(from);
  game.play(move);
  let beat = 0;
  while (!game.over() && game.top !== Move.PASS) {
    const seat = game.turn;
    beat |= i32(playOn(seating) !== Move.PASS) << seat;
  }
  const leader = game.over() ? 0 : 1 << game.turn;
  if (leader) playOn(seating);
  return leader | (game.out << 4) | (beat << 8);
}
