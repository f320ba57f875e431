// What is drawn while the session starts, in the places that the game will take.

import { PRESETS, type Seat, type TableShown } from "../protocol";

const seat: Seat = {
  left: 13,
  nearly_out: false,
  side: null,
  must_be_black: false,
  relation: null,
  holds: [],
  place: 0,
  caught: false,
  last: null,
  on_turn: false,
};

export const EMPTY_TABLE: TableShown = {
  game: "",
  position: "",
  state: "loading",
  rules: PRESETS.standard,
  stake: 1,
  seats: [seat, seat, seat, seat],
  role: null,
  guesses: [null, null, null, null],
  log: [],
  phase: "playing",
  top: null,
  to_beat: null,
  hand: [],
  open_hands: null,
  useless: [],
  selected: [],
  completion: [],
  choice: null,
  refused: null,
  cannot_beat: false,
  hint: null,
  pause: null,
  needs_kernel: false,
  auto_play: false,
  can_skip: false,
  unseen: [],
  unseen_tens: 0,
  reading: null,
  result: null,
};
