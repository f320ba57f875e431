// The random number generator, SplitMix64. Each search seeds it afresh, so that its answers repeat.

export let state: u64 = 0;

export function resumeRng(kept: u64): void {
  state = kept;
}

export function seedRng(seed: i32): void {
  state = mix(u64(seed));
}

function mix(value: u64): u64 {
  let mixed = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9;
  mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
  return mixed ^ (mixed >> 31);
}

function next(): u64 {
  state += 0x9e3779b97f4a7c15;
  return mix(state);
}

export function below(limit: i32): i32 {
  return i32(((next() >> 32) * u64(limit)) >> 32);
}

export function uniform(): f64 {
  return f64(next() >> 11) / f64(u64(1) << 53);
}

export function swapBytes(bytes: usize, a: i32, b: i32): void {
  const kept = load<u8>(bytes + a);
  store<u8>(bytes + a, load<u8>(bytes + b));
  store<u8>(bytes + b, kept);
}

export function shuffleBytes(bytes: usize, length: i32): void {
  for (let last = length - 1; last > 0; last--) swapBytes(bytes, last, below(last + 1));
}
