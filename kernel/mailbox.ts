// Every request reads whole numbers from the inbox and answers with whole numbers in the outbox. Each box begins with
// a count of the numbers in it. The caller fills the inbox, after its count and a 0, and sets the outbox's count to 0.

import { FACES, one } from "./game/cards";
import { Position } from "./game/position";

const SIZE = 8192;
export const INBOX = memory.data(8 + SIZE * 4, 4); // the 0 becomes the count of the numbers taken
export const OUTBOX = memory.data(4 + SIZE * 4, 4);

export function unread(): i32 {
  return load<i32>(INBOX) - load<i32>(INBOX, 4);
}

export function take(): i32 {
  const taken = load<i32>(INBOX, 4);
  store<i32>(INBOX, taken + 1, 4);
  return load<i32>(INBOX + (taken << 2), 8);
}

/** As `take`, but going round and round the numbers from `first` on. */
export function takeInTurn(first: i32): i32 {
  if (!unread()) store<i32>(INBOX, first, 4);
  return take();
}

export function takeCards(): u64 {
  let cards: u64 = 0;
  for (let face = 0; face < FACES; face++) cards += one(face) * u64(take());
  return cards;
}

/** A first seat, the rules and four hands. */
export function takeDeal(game: Position): void {
  game.start(take(), take());
  for (let seat = 0; seat < 4; seat++) game.setHand(seat, takeCards());
}

export function put(value: i32): void {
  const written = load<i32>(OUTBOX);
  if (written === SIZE) unreachable();
  store<i32>(OUTBOX + (written << 2), value, 4);
  store<i32>(OUTBOX, written + 1);
}
