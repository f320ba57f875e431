// What is drawn while the session starts, in the places that the game will take.

import type { Seat, Settings, Table } from "../protocol";

const seat: Seat = { left: 13, nearly_out: false, side: null, last: null, on_turn: false, on_top: false };

export const EMPTY_TABLE: Table = {
  game: "",
  stamp: "",
  state: "loading",
  level: "normal",
  budget: "",
  kind: "scored",
  daily: false,
  in_progress: false,
  seats: [seat, seat, seat, seat],
  alone: false,
  guesses: [null, null, null, null],
  log: [],
  to_beat: null,
  hand: [],
  selected: [],
  choice: null,
  refused: null,
  cannot_beat: false,
  hint: null,
  moves_by_itself: false,
  least_pause: 0,
  needs_kernel: false,
  auto_play: false,
  can_undo: false,
  can_skip: false,
  unseen: [],
  hidden_tens: 0,
  reading: null,
  result: null,
};

export const FIRST_SETTINGS: Settings = {
  level: "normal",
  speed: "steady",
  sort: "rank",
  theme: "auto",
  language: "auto",
  sound: true,
  letter_keys: true,
  auto_pass: false,
  counter: false,
  read_sides: false,
  welcomed: true,
};
