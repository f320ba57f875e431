// Many games at once, for src/redten/kernel/native/batch.py. The caller owns the games: it copies up to ROOM of them
// into PLACES for a request, and copies them and the answers out again. A "place" is a game's index among them.

import { count, FACES } from "./game/cards";
import { dealAtRandom } from "./game/dealer";
import { LONGEST_GAME, Position } from "./game/position";
import { below, resumeRng, state } from "./game/rng";
import { MOVES, POLICY_INPUTS } from "./generated/rules";
import { take } from "./mailbox";
import { actionAt, actions, listActions } from "./network/actions";
import { encodeDecision } from "./network/features";
import { writeInputs } from "./network/inputs";
import { POLICY } from "./network/network";
import { rate, scoreAt, softmax } from "./network/policy";

// Who plays a seat: the network in the slot of that number, or one of these.
const AT_RANDOM = 13;
const IN_PYTHON = 14;
const AGENT = 15;
/** In ACTIONS, for a game in which the agent makes no move. */
const NO_ACTION = -1;

/** `PLACE` in batch.py names these fields. The moves follow them, a byte each, and then the Position. */
@unmanaged
class Place {
  rng: u64;
  dealt0: u64;
  dealt1: u64;
  dealt2: u64;
  dealt3: u64;
  /** Four bits a seat. */
  players: u16;
  rules: u16;
  first: u8;
  /** Python may list more moves than have been made. With none made, the game begins from `dealt`. */
  made: u8;
  listed: u8;
  /** Whether the agent has had a turn. */
  asked: bool;
}

const POSITION_AT = (i32(offsetof<Place>()) + LONGEST_GAME + 7) & ~7;
export const PLACE_SIZE = (POSITION_AT + i32(offsetof<Position>()) + 7) & ~7;
export const ROOM = 1024;
export const PLACES = memory.data(ROOM * PLACE_SIZE, 16);
export const ENDED_PLACES = memory.data(ROOM * PLACE_SIZE, 16);
export const ACTIONS = memory.data(ROOM * 2, 16);
export const OBSERVATIONS = memory.data(ROOM * POLICY_INPUTS, 16);
export const MASKS = memory.data(ROOM * MOVES, 16);
export const TURNS = memory.data(ROOM, 16);
export const ENDED = memory.data(ROOM, 16);
export const POINTS = memory.data(ROOM * 4 * 4, 16);
export const HANDS = memory.data(ROOM * 4 * FACES, 16);
export const CHANCES = memory.data(ROOM * MOVES * 4, 16);

function placeAt(index: i32): Place {
  return changetype<Place>(PLACES + index * PLACE_SIZE);
}

function gameOf(place: Place): Position {
  return changetype<Position>(changetype<usize>(place) + POSITION_AT);
}

function dealtAt(place: Place, seat: i32): usize {
  return changetype<usize>(place) + offsetof<Place>("dealt0") + (seat << 3);
}

function moveAt(place: Place, index: i32): usize {
  return changetype<usize>(place) + offsetof<Place>() + index;
}

function deal(place: Place, rules: i32): void {
  const game = gameOf(place);
  dealAtRandom(game, rules);
  for (let seat = 0; seat < 4; seat++) store<u64>(dealtAt(place, seat), game.hand(seat));
  place.rules = u16(rules);
  place.first = u8(game.turn);
  place.made = place.listed = 0;
  place.asked = false;
}

function catchUp(place: Place): void {
  const game = gameOf(place);
  if (!place.made) {
    game.start(place.first, place.rules);
    for (let seat = 0; seat < 4; seat++) game.setHand(seat, load<u64>(dealtAt(place, seat)));
  }
  while (place.made < place.listed) game.play(load<u8>(moveAt(place, place.made++)));
}

function play(place: Place, move: i32): void {
  store<u8>(moveAt(place, place.made), move);
  place.listed = ++place.made;
  gameOf(place).play(move);
}

/**
 * Makes the moves that need neither Python nor the agent, and says whether the game is over. If it is not, the actions
 * have been listed. The agent's first turn is never skipped, so no game goes by unseen.
 */
function playOn(place: Place, skipsForced: bool): bool {
  const game = gameOf(place);
  while (!game.over()) {
    const player = count(place.players, game.turn);
    const hand = game.hand(game.turn);
    const forced = listActions(game, hand) === 1;
    if (player === AGENT ? !(forced && skipsForced && place.asked) : player === IN_PYTHON && !forced) return false;
    play(place, actionAt(forced ? 0 : player === AT_RANDOM ? below(actions) : rate(player, game, hand)));
  }
  return true;
}

function show(index: i32, place: Place): void {
  const game = gameOf(place);
  store<u8>(TURNS + index, game.turn);
  if (count(place.players, game.turn) !== AGENT) return;
  place.asked = true;
  encodeDecision(game, game.hand(game.turn));
  writeInputs(OBSERVATIONS + index * POLICY_INPUTS, POLICY_INPUTS);
  for (let action = 0; action < actions; action++) store<u8>(MASKS + index * MOVES + actionAt(action), 1);
}

/**
 * places, whether the agent's forced moves are made for it, the first set of rules, how many sets → nothing.
 * Makes each of ACTIONS, which must be legal, and plays on. A game that ends is left in ENDED_PLACES, and another is
 * dealt, if there are any sets of rules. So is a game that has no cards yet.
 */
export function advance(): void {
  const places = take();
  const skipsForced = take() !== 0;
  const rules = take();
  const sets = take();
  memory.fill(MASKS, 0, places * MOVES);
  memory.fill(POINTS, 0, places * 16);
  for (let index = 0; index < places; index++) {
    const place = placeAt(index);
    const action = load<i16>(ACTIONS + (index << 1));
    resumeRng(place.rng);
    if (!place.dealt0) deal(place, rules + below(sets));
    catchUp(place);
    if (action !== NO_ACTION) play(place, action);
    const ended = playOn(place, skipsForced);
    store<u8>(ENDED + index, ended);
    if (ended) {
      memory.copy(ENDED_PLACES + index * PLACE_SIZE, changetype<usize>(place), PLACE_SIZE);
      for (let seat = 0; seat < 4; seat++)
        store<f32>(POINTS + (index << 4) + (seat << 2), f32(gameOf(place).points(seat)));
      if (!sets) continue;
      deal(place, rules + below(sets));
      playOn(place, skipsForced);
    }
    place.rng = state;
    show(index, place);
  }
}

/** places → nothing. Writes how many of each face each seat holds. */
export function showHands(): void {
  for (let index = take() - 1; index >= 0; index--) {
    for (let seat = 0; seat < 4; seat++) {
      const hand = gameOf(placeAt(index)).hand(seat);
      for (let face = 0; face < FACES; face++) store<u8>(HANDS + (index * 4 + seat) * FACES + face, count(hand, face));
    }
  }
}

/** places → nothing. Writes the policy's chance of each action of the seat on turn. */
export function showPolicy(): void {
  const places = take();
  memory.fill(CHANCES, 0, places * MOVES * 4);
  for (let index = 0; index < places; index++) {
    const game = gameOf(placeAt(index));
    listActions(game, game.hand(game.turn));
    softmax(rate(POLICY, game, game.hand(game.turn)), 1);
    for (let action = 0; action < actions; action++)
      store<f32>(CHANCES + ((index * MOVES + actionAt(action)) << 2), scoreAt(action));
  }
}
