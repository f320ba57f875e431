// The network's arithmetic on 16-bit integers. The SIMD build and the plain one give the same bits.

/** Sets `sums` to `bias` plus the listed rows, each times its factor in Q15 (or whole, if `factors` is 0). */
export function addRows(
  sums: usize,
  bias: usize,
  rows: usize,
  width: i32,
  listed: usize,
  factors: usize,
  length: i32,
): void {
  if (ASC_FEATURE_SIMD) {
    for (let at = 0; at < width << 1; at += 128) {
      let a = v128.load(bias + at, 0);
      let b = v128.load(bias + at, 16);
      let c = v128.load(bias + at, 32);
      let d = v128.load(bias + at, 48);
      let e = v128.load(bias + at, 64);
      let f = v128.load(bias + at, 80);
      let g = v128.load(bias + at, 96);
      let h = v128.load(bias + at, 112);
      for (let entry = 0; entry < length << 1; entry += 2) {
        const row = rows + at + i32(load<u16>(listed + entry)) * (width << 1);
        if (factors) {
          const factor = v128.load16_splat(factors + entry);
          a = i16x8.add(a, i16x8.q15mulr_sat_s(v128.load(row, 0), factor));
          b = i16x8.add(b, i16x8.q15mulr_sat_s(v128.load(row, 16), factor));
          c = i16x8.add(c, i16x8.q15mulr_sat_s(v128.load(row, 32), factor));
          d = i16x8.add(d, i16x8.q15mulr_sat_s(v128.load(row, 48), factor));
          e = i16x8.add(e, i16x8.q15mulr_sat_s(v128.load(row, 64), factor));
          f = i16x8.add(f, i16x8.q15mulr_sat_s(v128.load(row, 80), factor));
          g = i16x8.add(g, i16x8.q15mulr_sat_s(v128.load(row, 96), factor));
          h = i16x8.add(h, i16x8.q15mulr_sat_s(v128.load(row, 112), factor));
        } else {
          a = i16x8.add(a, v128.load(row, 0));
          b = i16x8.add(b, v128.load(row, 16));
          c = i16x8.add(c, v128.load(row, 32));
          d = i16x8.add(d, v128.load(row, 48));
          e = i16x8.add(e, v128.load(row, 64));
          f = i16x8.add(f, v128.load(row, 80));
          g = i16x8.add(g, v128.load(row, 96));
          h = i16x8.add(h, v128.load(row, 112));
        }
      }
      v128.store(sums + at, a, 0);
      v128.store(sums + at, b, 16);
      v128.store(sums + at, c, 32);
      v128.store(sums + at, d, 48);
      v128.store(sums + at, e, 64);
      v128.store(sums + at, f, 80);
      v128.store(sums + at, g, 96);
      v128.store(sums + at, h, 112);
    }
  } else {
    memory.copy(sums, bias, width << 1);
    for (let entry = 0; entry < length << 1; entry += 2) {
      const row = rows + i32(load<u16>(listed + entry)) * (width << 1);
      const factor = factors ? i32(load<i16>(factors + entry)) : 0x8000;
      for (let at = 0; at < width << 1; at += 2) {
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

/** Lists the places and values of the units that are not zero, and returns how many. */
export function gather(units: usize, width: i32, places: usize, values: usize): i32 {
  let found = 0;
  for (let place = 0; place < width; place++) {
    const value = load<u16>(units + (place << 1));
    store<u16>(places + found, place);
    store<u16>(values + found, value);
    found += i32(value !== 0) << 1;
  }
  return found >> 1;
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
