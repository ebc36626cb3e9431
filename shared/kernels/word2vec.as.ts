// Word2vec with five negative samples (Mikolov et al. 2013). `word2vec.ts` explains the parts and the blocks.
import { addProduct, sumEach } from './dot.as';

/** Ends a sentence in the text, which also starts with one. */
const BREAK: i32 = -1;
const NOISE_BITS: u32 = 20;
/** Fetching negatives' vectors from memory costs more than training them, so they serve about one window of pairs. */
const PAIRS_PER_DRAW: u32 = 8;

// The addresses and sizes of one training. Each thread has its own instance, and so its own globals.
let inputs: usize = 0, outputs: usize = 0, noise: usize = 0, keepChances: usize = 0;
let stride: usize = 0, vectorBytes: usize = 0, window: u32 = 0, partMask: i32 = 0;

let state: u32 = 1;
// The output vectors of the centre word and of its five negatives.
let o0: usize = 0, o1: usize = 0, o2: usize = 0, o3: usize = 0, o4: usize = 0, o5: usize = 0;

export function layOutWord2vec(
  inputsAt: usize, outputsAt: usize, noiseAt: usize, keepChancesAt: usize,
  strideBytes: usize, dimensions: usize, windowWords: u32, parts: i32,
): void {
  inputs = inputsAt;
  outputs = outputsAt;
  noise = noiseAt;
  keepChances = keepChancesAt;
  stride = strideBytes;
  vectorBytes = 4 * dimensions;
  window = windowWords;
  partMask = parts - 1;
}

/** Starts one of a seed's streams of random numbers. Neighbouring ones are mixed apart, and the state is never 0. */
export function seedWord2vec(seed: u32, stream: u32): void {
  const mixed = ((((seed as u64) << 32) | stream) + 1) * 0x9e3779b97f4a7c15;
  state = ((((mixed ^ (mixed >> 32)) * 0x9e3779b97f4a7c15) >> 32) as u32) | 1;
}

/** Marsaglia's xorshift32. */
function random(): u32 {
  state ^= state << 13;
  state ^= state >> 17;
  state ^= state << 5;
  return state;
}

/** From 0 up to 1. */
function uniform(): f32 {
  return ((random() >> 8) as f32) / ((1 << 24) as f32);
}

/** Starts each input vector within 1 / dimensions of zero. */
export function scatterInputs(words: usize): void {
  const reach: f32 = 4 / (vectorBytes as f32);
  for (let word: usize = 0; word < words; word++) {
    for (let at: usize = 0; at < vectorBytes; at += 4) store<f32>(inputs + stride * word + at, (2 * uniform() - 1) * reach);
  }
}

/** Copies a stretch of text with its common words thinned out, and returns the end of the copy. */
export function subsample(from: usize, to: usize, copy: usize): usize {
  for (; from < to; from += 4) {
    const word = load<i32>(from);
    store<i32>(copy, word);
    copy += word == BREAK || uniform() < load<f32>(keepChances + 4 * word) ? 4 : 0;
  }
  return copy;
}

/** How many words on each side count this time: 1 to `window`, which weighs near words more. */
function randomReach(): usize {
  return 1 + (((random() >> 16) * window) >> 16);
}

function drawNegative(part: i32): usize {
  return outputs + stride * load<u32>(noise + 4 * ((part << NOISE_BITS) + (random() >> (32 - NOISE_BITS))));
}

function drawNegatives(part: i32): void {
  o1 = drawNegative(part);
  o2 = drawNegative(part);
  o3 = drawNegative(part);
  o4 = drawNegative(part);
  o5 = drawNegative(part);
}

/** The logistic function within 0.012, through a Padé approximant of tanh that is exactly ±1 at ±3. */
function logistic(z: v128): v128 {
  const x = f32x4.pmin(f32x4.splat(3), f32x4.pmax(f32x4.splat(-3), f32x4.mul(z, f32x4.splat(0.5))));
  const square = f32x4.mul(x, x);
  const above = f32x4.mul(x, f32x4.add(f32x4.splat(27), square));
  const below = addProduct(f32x4.splat(54), f32x4.splat(18), square);
  return f32x4.add(f32x4.splat(0.5), f32x4.div(above, below));
}

/**
 * One gradient step of `input` against the six outputs, which also move. The step of `input` is added to `target`.
 * The loops test at their end: V8 would move the gradients into a loop that might not run, and take twice as long.
 */
function learn(input: usize, target: usize, rate: f32): void {
  const p0 = o0, p1 = o1, p2 = o2, p3 = o3, p4 = o4, p5 = o5, bytes = vectorBytes;
  let d0 = f32x4.splat(0), d1 = d0, d2 = d0, d3 = d0, d4 = d0, d5 = d0;
  let at: usize = 0;
  do {
    const x = v128.load(input + at);
    d0 = addProduct(d0, x, v128.load(p0 + at));
    d1 = addProduct(d1, x, v128.load(p1 + at));
    d2 = addProduct(d2, x, v128.load(p2 + at));
    d3 = addProduct(d3, x, v128.load(p3 + at));
    d4 = addProduct(d4, x, v128.load(p4 + at));
    d5 = addProduct(d5, x, v128.load(p5 + at));
  } while ((at += 16) < bytes);

  // A negative that happens to be the centre word is ignored.
  const low = f32x4.mul(
    f32x4.sub(f32x4(1, 0, 0, 0), logistic(sumEach(d0, d1, d2, d3))),
    v128.andnot(f32x4.splat(rate), i32x4.eq(i32x4(0, p1 as i32, p2 as i32, p3 as i32), i32x4.splat(p0 as i32))),
  );
  const high = f32x4.mul(
    logistic(sumEach(d4, d5, d4, d5)),
    v128.andnot(f32x4.splat(-rate), i32x4.eq(i32x4(p4 as i32, p5 as i32, 0, 0), i32x4.splat(p0 as i32))),
  );
  const g0 = f32x4.shuffle(low, low, 0, 0, 0, 0), g1 = f32x4.shuffle(low, low, 1, 1, 1, 1);
  const g2 = f32x4.shuffle(low, low, 2, 2, 2, 2), g3 = f32x4.shuffle(low, low, 3, 3, 3, 3);
  const g4 = f32x4.shuffle(high, high, 0, 0, 0, 0), g5 = f32x4.shuffle(high, high, 1, 1, 1, 1);

  at = 0;
  do {
    const x = v128.load(input + at);
    const first = f32x4.add(f32x4.add(step(p0 + at, g0, x), step(p1 + at, g1, x)), step(p2 + at, g2, x));
    const second = f32x4.add(f32x4.add(step(p3 + at, g3, x), step(p4 + at, g4, x)), step(p5 + at, g5, x));
    v128.store(target + at, f32x4.add(v128.load(target + at), f32x4.add(first, second)));
  } while ((at += 16) < bytes);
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
export function trainSkipGram(text: usize, textEnd: usize, rate: f32, inputPart: i32, outputPart: i32): void {
  let pairs: u32 = 0;
  for (let at = text; at < textEnd; at += 4) {
    const centre = load<i32>(at);
    if (centre == BREAK || (centre & partMask) != outputPart) continue;
    o0 = outputs + stride * centre;
    const reach = randomReach();
    for (let near = windowEdge(at, reach, -4), last = windowEdge(at, reach, 4); near <= last; near += 4) {
      const context = load<i32>(near);
      if (near == at || (context & partMask) != inputPart) continue;
      if (pairs++ % PAIRS_PER_DRAW == 0) drawNegatives(outputPart);
      const input = inputs + stride * context;
      learn(input, input, rate);
    }
  }
}

/** `scratch` has room for two vectors. */
export function trainCbow(text: usize, textEnd: usize, rate: f32, scratch: usize): void {
  const mean = scratch, change = scratch + stride;
  for (let at = text; at < textEnd; at += 4) {
    const centre = load<i32>(at);
    if (centre == BREAK) continue;
    const reach = randomReach();
    const first = windowEdge(at, reach, -4), last = windowEdge(at, reach, 4);
    if (first == last) continue;

    memory.fill(scratch, 0, 2 * stride);
    const share: f32 = 4 / ((last - first) as f32);
    for (let near = first; near <= last; near += 4) {
      if (near != at) addScaled(mean, inputs + stride * load<u32>(near), share);
    }
    o0 = outputs + stride * centre;
    drawNegatives(0);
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
