// The network's arithmetic on 16-bit integers. The SIMD build and the plain one give the same bits.

/** Matrices are stored in blocks of this many columns, whose sums fit in registers. */
export const BLOCK = 64;
/** Each unit's factor lies this many bytes after its place in the list. */
export const FACTOR_OFFSET = 2064;

/** One vector of a row, times its unit's activation in Q15. A binary input is listed only when it is 1. */
function term<Unit>(row: v128, factor: v128): v128 {
  return isBoolean<Unit>() ? row : i16x8.q15mulr_sat_s(row, factor);
}

/** Adds the listed rows of a block to `sums`. `Unit` is bool or i16: as a type, it costs the hottest loop no branch. */
export function addRows<Unit>(sums: usize, block: usize, listed: usize, length: i32): void {
  const end = listed + (length << 1);
  if (ASC_FEATURE_SIMD) {
    let a = v128.load(sums, 0);
    let b = v128.load(sums, 16);
    let c = v128.load(sums, 32);
    let d = v128.load(sums, 48);
    let e = v128.load(sums, 64);
    let f = v128.load(sums, 80);
    let g = v128.load(sums, 96);
    let h = v128.load(sums, 112);
    for (let entry = listed; entry < end; entry += 2) {
      const row = block + (usize(load<u16>(entry)) << 7);
      const factor = isBoolean<Unit>() ? i16x8.splat(0) : v128.load16_splat(entry, FACTOR_OFFSET);
      a = i16x8.add(a, term<Unit>(v128.load(row, 0), factor));
      b = i16x8.add(b, term<Unit>(v128.load(row, 16), factor));
      c = i16x8.add(c, term<Unit>(v128.load(row, 32), factor));
      d = i16x8.add(d, term<Unit>(v128.load(row, 48), factor));
      e = i16x8.add(e, term<Unit>(v128.load(row, 64), factor));
      f = i16x8.add(f, term<Unit>(v128.load(row, 80), factor));
      g = i16x8.add(g, term<Unit>(v128.load(row, 96), factor));
      h = i16x8.add(h, term<Unit>(v128.load(row, 112), factor));
    }
    v128.store(sums, a, 0);
    v128.store(sums, b, 16);
    v128.store(sums, c, 32);
    v128.store(sums, d, 48);
    v128.store(sums, e, 64);
    v128.store(sums, f, 80);
    v128.store(sums, g, 96);
    v128.store(sums, h, 112);
  } else {
    for (let entry = listed; entry < end; entry += 2) {
      const row = block + (usize(load<u16>(entry)) << 7);
      const factor = isBoolean<Unit>() ? 0x8000 : i32(load<i16>(entry, FACTOR_OFFSET));
      for (let at = 0; at < BLOCK << 1; at += 2) {
        store<i16>(sums + at, load<i16>(sums + at) + ((i32(load<i16>(row + at)) * factor + 0x4000) >> 15));
      }
    }
  }
}

/** Clamps each sum to 0..ceiling and multiplies it by four, in place. */
export function activate(sums: usize, width: i32, ceiling: i16): void {
  if (ASC_FEATURE_SIMD) {
    for (let at = 0; at < width << 1; at += 16) {
      const clamped = i16x8.min_s(i16x8.max_s(v128.load(sums + at), i16x8.splat(0)), i16x8.splat(ceiling));
      v128.store(sums + at, i16x8.shl(clamped, 2));
    }
  } else {
    for (let at = 0; at < width << 1; at += 2) store<i16>(sums + at, min(max(load<i16>(sums + at), 0), ceiling) << 2);
  }
}

/** Lists the units that are not zero, with their values as factors, and returns how many. */
export function gather(units: usize, width: i32, list: usize): i32 {
  let entry = list;
  for (let start = 0; start < width; start += 64) {
    let firing: u64 = 0;
    if (ASC_FEATURE_SIMD) {
      for (let part = 0; part < 64; part += 16) {
        const at = units + ((start + part) << 1);
        const bytes = i8x16.narrow_i16x8_s(v128.load(at), v128.load(at, 16));
        firing |= u64(i8x16.bitmask(i8x16.neg(bytes))) << u64(part);
      }
    } else {
      for (let part = 0; part < 64; part++) firing |= u64(load<u16>(units + ((start + part) << 1)) !== 0) << u64(part);
    }
    for (; firing; firing &= firing - 1, entry += 2) {
      const place = start + i32(ctz(firing));
      store<u16>(entry, place);
      store<u16>(entry, load<u16>(units + (place << 1)), FACTOR_OFFSET);
    }
  }
  return i32(entry - list) >> 1;
}

export function dot(a: usize, b: usize, width: i32): i32 {
  let sum = 0;
  if (ASC_FEATURE_SIMD) {
    let even = i32x4.splat(0);
    let odd = even;
    for (let at = 0; at < width << 1; at += 32) {
      even = i32x4.add(even, i32x4.dot_i16x8_s(v128.load(a + at), v128.load(b + at)));
      odd = i32x4.add(odd, i32x4.dot_i16x8_s(v128.load(a + at, 16), v128.load(b + at, 16)));
    }
    const sums = i32x4.add(even, odd);
    sum = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
    sum += i32x4.extract_lane(sums, 2) + i32x4.extract_lane(sums, 3);
  } else {
    for (let at = 0; at < width << 1; at += 2) sum += i32(load<i16>(a + at)) * i32(load<i16>(b + at));
  }
  return sum;
}
