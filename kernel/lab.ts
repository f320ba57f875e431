// The requests that the trainer, the environment, the benchmark and the differential tests make.

import { seedChance } from "./chance";
import { CLUES, describeClues } from "./clues";
import { dealAtRandom } from "./dealer";
import { forgetEndgames, solve } from "./endgame";
import { ACTIVE, active, describeDecision, describePublic, INPUTS, PRESENT, SEEN } from "./features";
import { MOVES } from "./generated/rules";
import { layoutHash } from "./layout";
import { clearLessons, lessonCount, lessons, teach } from "./lessons";
import { open, put, take, takeCards, takeInTurn, unread, written } from "./mailbox";
import { FORMAT } from "./network";
import { listOptions, optionAt, options, TRAITS, traitsAt } from "./options";
import { look } from "./play";
import { score, scoreAt } from "./policy";
import { Position } from "./position";
import { rollout } from "./rollout";
import { root, seat as viewer } from "./root";
import { addMove, choiceCount, choices, clearSamples, inputs, playOut, sampleCount, samples } from "./samples";

const game = changetype<Position>(memory.data(offsetof<Position>(), 8));
const dealt = changetype<Position>(memory.data(offsetof<Position>(), 8));

function takeDeal(): void {
  game.start(take(), take());
  for (let seat = 0; seat < 4; seat++) game.setHand(seat, takeCards());
}

/** → the weights format, the layout's hash, the three bounds of the inputs, and the numbers of moves, traits and clues. */
export function shape(length: i32): i32 {
  open(length);
  put(FORMAT);
  put(layoutHash());
  put(PRESENT);
  put(SEEN);
  put(INPUTS);
  put(MOVES);
  put(TRAITS);
  put(CLUES);
  return written;
}

/** samples wanted → nothing. Empties the buffers. */
export function clear(length: i32): i32 {
  open(length);
  clearSamples(take());
  return written;
}

/** → the numbers of samples and choices, and the addresses of the three buffers. */
export function buffers(length: i32): i32 {
  open(length);
  put(sampleCount);
  put(choiceCount);
  put(i32(inputs));
  put(i32(samples));
  put(i32(choices));
  return written;
}

/** seed, samples wanted, pairs of rules and a seating of four slots… → the games played. The pairs take turns. */
export function selfplay(length: i32): i32 {
  open(length);
  seedChance(take());
  const wanted = take();
  clearSamples(wanted);
  let games = 0;
  for (; sampleCount < wanted; games++) {
    dealAtRandom(game, takeInTurn(2));
    playOut(game, take(), true);
  }
  put(games);
  return written;
}

/** seed, lessons wanted, threes of rules, a seating and its kind of table… → the address of the lessons. */
export function study(length: i32): i32 {
  open(length);
  seedChance(take());
  const wanted = take();
  clearLessons(wanted);
  while (lessonCount < wanted) {
    dealAtRandom(game, takeInTurn(2));
    teach(game, take(), take());
  }
  put(i32(lessons));
  return written;
}

/** seed, deals, two slots, rules… → the first's score, each deal played from both sides, 2 a win and 1 a draw. */
export function duel(length: i32): i32 {
  open(length);
  seedChance(take());
  const deals = take();
  const first = take();
  const second = take();
  let wins = 0;
  for (let played = 0; played < deals * 2; played++) {
    if (played % 2 === 0) dealAtRandom(dealt, takeInTurn(4));
    game.copy(dealt);
    const side = played % 2 ? game.red() : ~game.red();
    let slots = 0;
    for (let seat = 0; seat < 4; seat++) slots |= ((side >> seat) & 1 ? first : second) << (seat << 2);
    playOut(game, slots, false);
    const points = game.points(ctz(side));
    wins += i32(points > 0) + i32(points >= 0);
  }
  put(wins);
  return written;
}

/** first seat, rules, four hands, moves… → nothing. Adds the game's decisions to the samples. */
export function transcribe(length: i32): i32 {
  open(length);
  takeDeal();
  while (unread()) {
    const move = take();
    addMove(game, move);
    game.play(move);
  }
  return written;
}

/** first seat, rules, four hands, moves… → before each move the turn and the legal moves, counted; then the points. */
export function referee(length: i32): i32 {
  open(length);
  takeDeal();
  while (unread() && !game.over()) {
    put(game.turn);
    put(listOptions(game, game.hand(game.turn)));
    for (let index = 0; index < options; index++) put(optionAt(index));
    game.play(take());
  }
  if (game.over()) for (let seat = 0; seat < 4; seat++) put(game.points(seat));
  return written;
}

function takeGame(length: i32): void {
  open(length);
  takeDeal();
  while (unread()) game.play(take());
}

/** first seat, rules, four hands, moves… → what the critic says of the position, for each seat, in hundredths. */
export function appraisal(length: i32): i32 {
  takeGame(length);
  for (let seat = 0; seat < 4; seat++) put(rollout(game, seat, -1, 0, 0));
  return written;
}

/** first seat, rules, four hands, moves… → each seat's points if all play their best from there. */
export function solution(length: i32): i32 {
  takeGame(length);
  forgetEndgames();
  for (let seat = 0; seat < 4; seat++) put(solve(game, seat));
  return written;
}

function putInputs(): void {
  for (let entry = 0; entry < active; entry++) put(load<u16>(ACTIVE + (entry << 1)));
}

/** what `look` takes → the policy's inputs that are on. Those of its choice are off unless the seat is on turn. */
export function observe(length: i32): i32 {
  look(length);
  const hand = root.hand(viewer);
  if (root.turn === viewer && hand) {
    listOptions(root, hand);
    describeDecision(root, hand);
  } else {
    describePublic(root, viewer, hand);
  }
  putInputs();
  return written;
}

/** kind of table → after `look`, the reader's inputs that are on. */
export function clues(length: i32): i32 {
  open(length);
  describeClues(root, viewer, take(), false);
  putInputs();
  return written;
}

/** times → after `policy`, evaluates its position that often: the inputs, counted; each move, traits and score. */
export function repeat(length: i32): i32 {
  open(length);
  for (let times = take(); times > 0; times--) score(0);
  put(active);
  putInputs();
  for (let index = 0; index < options; index++) {
    put(optionAt(index));
    put(traitsAt(index));
    put(i32(scoreAt(index) * 1000));
  }
  return written;
}
