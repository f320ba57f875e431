// The reader's training samples: a seat's clues at some moment of a game, and where the unseen cards lay.

import { count, FACES, RED_TEN } from "./cards";
import { below } from "./chance";
import { CLUES, describeClues, forgetClues, noteMove } from "./clues";
import { writeInputs } from "./features";
import { listOptions, optionAt } from "./options";
import { draw, rate, softmax } from "./policy";
import { Position } from "./position";

const LESSON = CLUES + FACES * 3 + 1;
const MOVES_A_LESSON = 3;
const SHARPNESS: f32 = 1.5;

let capacity = 0;
export let lessons: usize = 0;
export let lessonCount = 0;

export function clearLessons(wanted: i32): void {
  if (wanted > capacity) lessons = heap.alloc(wanted * LESSON);
  capacity = wanted;
  lessonCount = 0;
}

function addLesson(game: Position, viewer: i32, table: i32): void {
  const row = lessons + lessonCount++ * LESSON;
  const tensPlaced = below(2) === 0;
  describeClues(game, viewer, table, tensPlaced);
  writeInputs(row, CLUES);
  for (let place = 0; place < FACES * 3; place++) {
    const holder = (viewer + 1 + (place % 3)) & 3;
    const known = place / 3 === RED_TEN ? game.tensKept(holder) : 0;
    store<u8>(row + CLUES + place, count(game.hand(holder), place / 3) - known);
  }
  store<u8>(row + LESSON - 1, u8(tensPlaced));
}

/** Plays a game out with the network slots given four bits a seat, taking lessons until the buffer is full. */
export function teach(game: Position, slots: i32, table: i32): void {
  forgetClues();
  while (!game.over() && lessonCount < capacity) {
    if (below(MOVES_A_LESSON) === 0) addLesson(game, below(2) ? game.turn : below(4), table);
    const hand = game.hand(game.turn);
    let chosen = 0;
    if (listOptions(game, hand) > 1) {
      softmax(rate(count(slots, game.turn), game, hand), SHARPNESS);
      chosen = draw();
    }
    noteMove(game, optionAt(chosen));
    game.play(optionAt(chosen));
  }
}
