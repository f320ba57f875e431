// A network's binary inputs, as a row of bits. They are written a group at a time, as one word: `flag`, `oneHot` and
// `ranks` each give one field's part of that. src/redten/kernel/inputs/ says where the groups and the fields lie.

import { Field, Group } from "../generated/rules";

const WORDS = 13;
const BITS = memory.data(WORDS * 8, 8);
/** The inputs that are on, after `listInputs`. */
export const ACTIVE = memory.data(2048, 2);
/** Where `append` writes. */
let next = 0;

export function sizeOfInputs(part: i32): i32 {
  return part & 255;
}

export function startOf(part: i32): i32 {
  return part >> 8;
}

export function flag(field: Field, on: bool): u64 {
  return u64(on) << u64(field >> 8);
}

/** Nothing, if `value` is out of the field's range. A bare size will do for a field at the start of its word. */
export function oneHot(field: Field, value: i32): u64 {
  return u64(u32(value) < u32(field & 255)) << u64((field >> 8) + value);
}

/** `marks` has the lowest of every four bits. The two products close the gaps between those. */
export function ranks(field: Field, marks: u64): u64 {
  return ((((((marks * 0x249) >> 9) & 0x000f000f000f000f) * 0x1001001001) >> 36) & 0xffff) << u64(field >> 8);
}

export function clearInputs(): void {
  for (let word = 0; word < WORDS; word++) store<u64>(BITS + (word << 3), 0);
}

function write(start: i32, bits: u64): void {
  const word = BITS + ((start >> 6) << 3);
  store<u64>(word, load<u64>(word) | (bits << u64(start)));
  store<u64>(word, load<u64>(word, 8) | ((bits >> 1) >> u64(~start)), 8);
}

/** For the subject of this number, or for all of them if they fit in a word. */
export function put(group: Group, bits: u64, subject: i32 = 0): void {
  write((group >> 8) + subject * (group & 255), bits);
}

/** The critic's and the belief network's own inputs follow one another, from here on. */
export function appendFrom(start: i32): void {
  next = start;
}

export function append(size: i32, bits: u64): void {
  write(next, bits);
  next += size;
}

export function appendOneHot(size: i32, value: i32): void {
  append(size, oneHot(size, value));
}

/** Lists the inputs from `first` on, numbered from there, and says how many are on. */
export function listInputs(first: i32): i32 {
  let end = ACTIVE;
  for (let word = first >> 6, kept = u64(-1) << u64(first); word < WORDS; word++, kept = u64(-1)) {
    for (let bits = load<u64>(BITS + (word << 3)) & kept; bits; bits &= bits - 1, end += 2)
      store<u16>(end, (word << 6) - first + i32(ctz(bits)));
  }
  return i32(end - ACTIVE) >> 1;
}

/** Writes the inputs as bytes, sixteen at a time, so there must be room for a multiple of that. It needs SIMD. */
export function writeInputs(row: usize, width: i32): void {
  const halves = i64x2(0, 0x0101010101010101);
  const places = i64x2.splat(0x8040201008040201);
  for (let at = 0; at < width; at += 16) {
    const spread = i8x16.swizzle(v128.load16_splat(BITS + (at >> 3)), halves);
    v128.store(row + at, i8x16.min_u(v128.and(spread, places), i8x16.splat(1)));
  }
}
