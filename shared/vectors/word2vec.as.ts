// Word2vec with five negative samples (Mikolov et al. 2013). `word2vec.ts` explains the layout and the blocks.
import { addProduct, sumEach } from './dot.as';

/** Ends a sentence in the text, which also starts with one. */
const BREAK: i32 = -1;
const NOISE_BITS: u32 = 20;
/** Fetching negatives' vectors from memory costs more than training them, so they serve about one window of pairs. */
const PAIRS_PER_DRAW: u32 = 8;

let state: u32 = 1;
let vectorBytes: usize = 0;
// The output vectors of the centre word and of its five negatives.
let o0: usize = 0,
  o1: usize = 0,
  o2: usize = 0,
  o3: usize = 0,
  o4: usize = 0,
  o5: usize = 0;

/** Marsaglia's xorshift32. */
function random(): u32 {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state;
}

/** How many words on each side count this time: 1 to `window`, which weighs near words more. */
function randomReach(window: u32): usize {
  return 1 + (((random() >> 16) * window) >> 16);
}

function drawNegative(noise: usize, outputs: usize, stride: usize): usize {
  return outputs + stride * load<u32>(noise + 4 * (random() >> (32 - NOISE_BITS)));
}

function drawNegatives(noise: usize, outputs: usize, stride: usize): void {
  o1 = drawNegative(noise, outputs, stride);
  o2 = drawNegative(noise, outputs, stride);
  o3 = drawNegative(noise, outputs, stride);
  o4 = drawNegative(noise, outputs, stride);
  o5 = drawNegative(noise, outputs, stride);
}

/** The logistic function within 0.012, through a Padé approximant of tanh that is exactly ±1 at ±3. */
function logistic(z: v128): v128 {
  const x = f32x4.pmin(f32x4.splat(3), f32x4.pmax(f32x4.splat(-3), f32x4.mul(z, f32x4.splat(0.5))));
  const square = f32x4.mul(x, x);
  const above = f32x4.mul(x, f32x4.add(f32x4.splat(27), square));
  const below = addProduct(f32x4.splat(54), f32x4.splat(18), square);
  return f32x4.add(f32x4.splat(0.5), f32x4.div(above, below));
}

/** One gradient step of `input` against the six outputs, which also move. The step of `input` is added to `target`. */
function learn(input: usize, target: usize, rate: f32): void {
  const p0 = o0,
    p1 = o1,
    p2 = o2,
    p3 = o3,
    p4 = o4,
    p5 = o5,
    bytes = vectorBytes;
  let d0 = f32x4.splat(0),
    d1 = d0,
    d2 = d0,
    d3 = d0,
    d4 = d0,
    d5 = d0;
  for (let at: usize = 0; at < bytes; at += 16) {
    const x = v128.load(input + at);
    d0 = addProduct(d0, x, v128.load(p0 + at));
    d1 = addProduct(d1, x, v128.load(p1 + at));
    d2 = addProduct(d2, x, v128.load(p2 + at));
    d3 = addProduct(d3, x, v128.load(p3 + at));
    d4 = addProduct(d4, x, v128.load(p4 + at));
    d5 = addProduct(d5, x, v128.load(p5 + at));
  }

  // A negative that happens to be the centre word is ignored.
  const low = f32x4.mul(
    f32x4.sub(f32x4(1, 0, 0, 0), logistic(sumEach(d0, d1, d2, d3))),
    v128.andnot(f32x4.splat(rate), i32x4.eq(i32x4(0, p1 as i32, p2 as i32, p3 as i32), i32x4.splat(p0 as i32))),
  );
  const high = f32x4.mul(
    logistic(sumEach(d4, d5, d4, d5)),
    v128.andnot(f32x4.splat(-rate), i32x4.eq(i32x4(p4 as i32, p5 as i32, 0, 0), i32x4.splat(p0 as i32))),
  );
  const g0 = f32x4.shuffle(low, low, 0, 0, 0, 0),
    g1 = f32x4.shuffle(low, low, 1, 1, 1, 1);
  const g2 = f32x4.shuffle(low, low, 2, 2, 2, 2),
    g3 = f32x4.shuffle(low, low, 3, 3, 3, 3);
  const g4 = f32x4.shuffle(high, high, 0, 0, 0, 0),
    g5 = f32x4.shuffle(high, high, 1, 1, 1, 1);

  for (let at: usize = 0; at < bytes; at += 16) {
    const x = v128.load(input + at);
    const first = f32x4.add(f32x4.add(step(p0 + at, g0, x), step(p1 + at, g1, x)), step(p2 + at, g2, x));
    const second = f32x4.add(f32x4.add(step(p3 + at, g3, x), step(p4 + at, g4, x)), step(p5 + at, g5, x));
    v128.store(target + at, f32x4.add(v128.load(target + at), f32x4.add(first, second)));
  }
}

/** Moves four lanes of an output vector, and returns their part in the input's step. */
function step(output: usize, gradient: v128, input: v128): v128 {
  const before = v128.load(output);
  v128.store(output, addProduct(before, gradient, input));
  return f32x4.mul(gradient, before);
}

/** The first place of the window around `at`; with a `direction` of 4, the last. */
function windowEdge(at: usize, reach: usize, direction: isize): usize {
  for (; reach > 0 && load<i32>(at + direction) != BREAK; reach--) at += direction;
  return at;
}

/** Trains the pairs whose context word is in `inputPart` and whose centre word is in `outputPart`. */
export function trainSkipGram(
  text: usize,
  textEnd: usize,
  inputs: usize,
  outputs: usize,
  noise: usize,
  stride: usize,
  bytes: usize,
  window: u32,
  rate: f32,
  seed: u32,
  partMask: i32,
  inputPart: i32,
  outputPart: i32,
): void {
  state = seed;
  vectorBytes = bytes;
  let pairs: u32 = 0;
  for (let at = text; at < textEnd; at += 4) {
    const centre = load<i32>(at);
    if (centre == BREAK || (centre & partMask) != outputPart) continue;
    o0 = outputs + stride * centre;
    const reach = randomReach(window);
    for (let near = windowEdge(at, reach, -4), last = windowEdge(at, reach, 4); near <= last; near += 4) {
      const context = load<i32>(near);
      if (near == at || (context & partMask) != inputPart) continue;
      if (pairs++ % PAIRS_PER_DRAW == 0) drawNegatives(noise, outputs, stride);
      const input = inputs + stride * context;
      learn(input, input, rate);
    }
  }
}

/** `scratch` has room for two vectors. */
export function trainCbow(
  text: usize,
  textEnd: usize,
  inputs: usize,
  outputs: usize,
  noise: usize,
  stride: usize,
  bytes: usize,
  window: u32,
  rate: f32,
  seed: u32,
  scratch: usize,
): void {
  state = seed;
  vectorBytes = bytes;
  const mean = scratch,
    change = scratch + stride;
  for (let at = text; at < textEnd; at += 4) {
    const centre = load<i32>(at);
    if (centre == BREAK) continue;
    const reach = randomReach(window);
    const first = windowEdge(at, reach, -4),
      last = windowEdge(at, reach, 4);
    if (first == last) continue;

    memory.fill(scratch, 0, 2 * stride);
    const share: f32 = 4 / ((last - first) as f32);
    for (let near = first; near <= last; near += 4) {
      if (near != at) addScaled(mean, inputs + stride * load<u32>(near), share);
    }
    o0 = outputs + stride * centre;
    drawNegatives(noise, outputs, stride);
    learn(mean, change, rate);
    for (let near = first; near <= last; near += 4) {
      if (near != at) addScaled(inputs + stride * load<u32>(near), change, 1);
    }
  }
}

function addScaled(target: usize, source: usize, scale: f32): void {
  const factor = f32x4.splat(scale);
  for (let at: usize = 0; at < vectorBytes; at += 16) {
    v128.store(target + at, addProduct(v128.load(target + at), factor, v128.load(source + at)));
  }
}
