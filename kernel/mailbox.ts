// Every request reads whole numbers from the inbox and answers with whole numbers in the outbox.

import { FACES, one } from "./cards";

const SIZE = 8192;
export const INBOX = memory.data(SIZE * 4, 4);
export const OUTBOX = memory.data(SIZE * 4, 4);

let asked = 0;
let read = 0;
export let written = 0;

export function open(length: i32): void {
  asked = length;
  read = written = 0;
}

export function unread(): i32 {
  return asked - read;
}

export function take(): i32 {
  return load<i32>(INBOX + (read++ << 2));
}

/** As `take`, but going round and round the numbers from `first` on. */
export function takeInTurn(first: i32): i32 {
  if (read === asked) read = first;
  return take();
}

export function takeCards(): u64 {
  let cards: u64 = 0;
  for (let face = 0; face < FACES; face++) cards += one(face) * u64(take());
  return cards;
}

export function put(value: i32): void {
  if (written === SIZE) unreachable();
  store<i32>(OUTBOX + (written++ << 2), value);
}
