// The entry of CPython's build. It adds what the trainer, the environments and the tests ask for,
// through src/redten/kernel/native/. A "game" in a request is its first seat, its rules, four hands and its moves.

import { count, FACES } from "./game/cards";
import { dealAtRandom } from "./game/dealer";
import { LONGEST_GAME, Position } from "./game/position";
import { seedRng } from "./game/rng";
import { put, take, takeDeal, takeInTurn, unread } from "./mailbox";
import { actionAt, actions, listActions } from "./network/actions";
import { encodeForBeliefs } from "./network/belief-features";
import { encodeDecision, encodeView } from "./network/features";
import { ACTIVE, listInputs } from "./network/inputs";
import { deal } from "./search/determinize";
import { forgetEndgames, solve } from "./search/endgame";
import { modelOf } from "./search/models";
import { drawDeal } from "./search/particles";
import { rollout } from "./search/rollout";
import { root, takeView, viewer } from "./search/root";

export * from "./batch";
export * from "./for-page";
export { ACTION_FEATURES, HISTORY_INPUTS, POLICY_INPUTS } from "./generated/rules";
export { BELIEF_INPUTS } from "./network/belief-features";
export { ALL_INPUTS } from "./network/features";
export * from "./training/belief-samples";
export * from "./training/samples";

const game = changetype<Position>(memory.data(offsetof<Position>(), 8));

function putInputs(): void {
  for (let entry = 0, active = listInputs(0); entry < active; entry++) put(load<u16>(ACTIVE + (entry << 1)));
}

/** seed, deals, two slots, rules… → the first's score, each deal played from both sides, 2 a win and 1 a draw. */
export function duel(): void {
  seedRng(take());
  const deals = take();
  const first = take();
  const second = take();
  let wins = 0;
  for (let played = 0; played < deals * 2; played++) {
    if (played % 2 === 0) dealAtRandom(game, takeInTurn(4));
    const side = played % 2 ? game.red() : ~game.red();
    let seating = 0;
    for (let seat = 0; seat < 4; seat++) seating |= ((side >> seat) & 1 ? first : second) << (seat << 2);
    const points = rollout(game, ctz(side), -1, seating, LONGEST_GAME);
    wins += i32(points > 0) + i32(points >= 0);
  }
  put(wins);
}

/** a game → before each move the turn and the legal moves, counted; then the points. */
export function referee(): void {
  takeDeal(game);
  while (unread() && !game.over()) {
    put(game.turn);
    put(listActions(game, game.hand(game.turn)));
    for (let index = 0; index < actions; index++) put(actionAt(index));
    game.play(take());
  }
  if (game.over()) for (let seat = 0; seat < 4; seat++) put(game.points(seat));
}

/** whether to solve it or to ask the critic, a game → each seat's points from there, in hundredths. */
export function values(): void {
  const solving = take();
  takeDeal(game);
  while (unread()) game.play(take());
  if (solving) forgetEndgames();
  for (let seat = 0; seat < 4; seat++) put(solving ? 100 * solve(game, seat) : rollout(game, seat, -1, 0, 0));
}

/** a view → the policy's inputs that are on. Those of its choice are off unless the seat is on turn. */
export function observe(): void {
  takeView();
  const hand = root.hand(viewer);
  if (root.turn === viewer && hand) {
    listActions(root, hand);
    encodeDecision(root, hand);
  } else {
    encodeView(root, viewer, hand);
  }
  putInputs();
}

/** kind of opponents → after `setView`, the belief network's inputs that are on. */
export function beliefInputs(): void {
  encodeForBeliefs(root, viewer, take(), false);
  putInputs();
}

/** deals → after `setBeliefs` and any chains, that many determinizations: each seat's hand, in two halves. */
export function drawDeals(): void {
  for (let deals = take(); deals > 0; deals--) {
    drawDeal();
    for (let half = 0; half < 8; half++) put(i32(deal.hand(half >> 1) >> u64((half & 1) * 28)) & 0xfffffff);
  }
}

/** → the four hands of the determinization in hand, and the slot of each seat's model. */
export function lastDeal(): void {
  for (let place = 0; place < 4 * FACES; place++) put(count(deal.hand(place / FACES), place % FACES));
  for (let holder = 0; holder < 4; holder++) put(modelOf(holder).slot);
}
