// What is done to each element of a matrix: activations, LSTM cells and the optimisers' steps.
import { addProduct } from './dot.as';

/** 1 / (1 + e⁻ˣ) to seven digits: e⁻ˣ is 2ⁿ · eʳ with a small r, and eʳ its Taylor series. */
@inline
function logistic(x: v128): v128 {
  const one = f32x4.splat(1);
  const z = f32x4.pmin(f32x4.splat(30), f32x4.pmax(f32x4.splat(-30), f32x4.neg(x)));
  // Adding so large a number rounds, and leaves n in the lowest bits.
  const rounder = f32x4.splat(0xc00000);
  const shifted = addProduct(rounder, z, f32x4.splat(Mathf.LOG2E)), n = f32x4.sub(shifted, rounder);
  const r = addProduct(z, n, f32x4.splat(-Mathf.LN2));
  let series = addProduct(f32x4.splat(1.0 / 120), r, f32x4.splat(1.0 / 720));
  series = addProduct(f32x4.splat(1.0 / 6), r, addProduct(f32x4.splat(1.0 / 24), r, series));
  series = addProduct(one, r, addProduct(one, r, addProduct(f32x4.splat(0.5), r, series)));
  const power = i32x4.add(one, i32x4.shl(shifted, 23));
  return f32x4.div(one, addProduct(one, series, power));
}

@inline
function tanh(x: v128): v128 {
  return addProduct(f32x4.splat(-1), f32x4.splat(2), logistic(f32x4.add(x, x)));
}

/** In place. The padding of each row stays zero. */
export function logisticRows(at: usize, rows: usize, columns: i32, rowBytes: usize): void {
  if (rows == 0) return;
  const end = at + rows * rowBytes;
  for (let column = 0; column < columns; column += 4) {
    if (column == columns - 1) return logisticColumn(at + 4 * column, rows, rowBytes);
    const isColumn = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(columns - column));
    let cell = at + 4 * column;
    do {
      v128.store(cell, v128.and(isColumn, logistic(v128.load(cell))));
      cell += rowBytes;
    } while (cell < end);
  }
}

/** A column that is left over alone fills a vector from four rows. */
function logisticColumn(at: usize, rows: usize, rowBytes: usize): void {
  const last = at + (rows - 1) * rowBytes;
  do {
    const b = min(at + rowBytes, last), c = min(b + rowBytes, last), d = min(c + rowBytes, last);
    const y = logistic(f32x4(load<f32>(at), load<f32>(b), load<f32>(c), load<f32>(d)));
    v128.store32_lane(at, y, 0);
    v128.store32_lane(b, y, 1);
    v128.store32_lane(c, y, 2);
    v128.store32_lane(d, y, 3);
    at += 4 * rowBytes;
  } while (at <= last);
}

/** Turns the gradient of a logistic function's output into that of its input. */
export function logisticBack(gradient: usize, output: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const y = v128.load(output + at);
    v128.store(gradient + at, f32x4.mul(v128.load(gradient + at), f32x4.mul(y, f32x4.sub(f32x4.splat(1), y))));
  }
}

/** Adds `rows` rows to as many others. A step of 0 stays on one row, which spreads a bias or sums its gradient. */
export function addRows(out: usize, outStep: usize, source: usize, sourceStep: usize, rows: usize, bytes: usize): void {
  if (outStep == 0 && rows > 0) return sumRows(out, source, sourceStep, rows, bytes);
  for (; rows > 0; rows--, out += outStep, source += sourceStep) {
    for (let at: usize = 0; at < bytes; at += 16) {
      v128.store(out + at, f32x4.add(v128.load(out + at), v128.load(source + at)));
    }
  }
}

function sumRows(out: usize, source: usize, sourceStep: usize, rows: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    let sum = v128.load(out + at), cell = source + at, left = rows;
    do {
      sum = f32x4.add(sum, v128.load(cell));
      cell += sourceStep;
    } while (--left);
    v128.store(out + at, sum);
  }
}

export function divideAll(at: usize, bytes: usize, divisor: f32): void {
  for (const end = at + bytes; at < end; at += 16) v128.store(at, f32x4.div(v128.load(at), f32x4.splat(divisor)));
}

// JavaScript fills and copies shared memory a number at a time, which takes several times as long.
export function clearBytes(at: usize, bytes: usize): void {
  memory.fill(at, 0, bytes);
}

export function copyBytes(out: usize, source: usize, bytes: usize): void {
  memory.copy(out, source, bytes);
}

/** Copies the rows whose numbers are listed at `list`. */
export function gatherRows(out: usize, source: usize, list: usize, rows: usize, rowBytes: usize): void {
  for (; rows > 0; rows--, list += 4, out += rowBytes) {
    const row = source + load<u32>(list) * rowBytes;
    for (let at: usize = 0; at < rowBytes; at += 16) v128.store(out + at, v128.load(row + at));
  }
}

/**
 * One step of one sequence. `gates` has four numbers a unit: input, forget, candidate and output. They come as sums
 * and are left activated.
 */
export function lstmStep(gates: usize, cellsBefore: usize, cells: usize, outputs: usize, units: usize): void {
  // tanh(x) = 2 logistic(2x) - 1, so one call serves all four.
  const scale = f32x4(1, 1, 2, 1), shift = f32x4(0, 0, -1, 0);
  // Short loops, since the processor overlaps their rounds better than those of one long loop.
  let unit = gates;
  do {
    v128.store(unit, addProduct(shift, scale, logistic(f32x4.mul(scale, v128.load(unit)))));
    unit += 16;
  } while (unit < gates + 16 * units);
  for (let at: usize = 0; at < 4 * units; at += 4) {
    const added = load<f32>(gates + 4 * at) * load<f32>(gates + 4 * at, 8);
    store<f32>(cells + at, load<f32>(gates + 4 * at, 4) * load<f32>(cellsBefore + at) + added);
  }
  for (let at: usize = 0; at < 4 * units; at += 16) v128.store(outputs + at, tanh(v128.load(cells + at)));
  for (let at: usize = 0; at < 4 * units; at += 4) {
    store<f32>(outputs + at, load<f32>(outputs + at) * load<f32>(gates + 4 * at, 12));
  }
}

/** Replaces the gates by the gradient of their sums, and takes `cellGradients` one step back. */
export function lstmStepBack(
  gates: usize, cellsBefore: usize, cells: usize, outputGradients: usize, cellGradients: usize, units: usize,
): void {
  let squashed = f32x4.splat(0);
  for (let at: usize = 0; at < 4 * units; at += 4, gates += 16) {
    squashed = at % 16 == 0 ? tanh(v128.load(cells + at)) : f32x4.shuffle(squashed, squashed, 1, 2, 3, 0);
    const input = load<f32>(gates), forget = load<f32>(gates, 4);
    const candidate = load<f32>(gates, 8), output = load<f32>(gates, 12);
    const t = f32x4.extract_lane(squashed, 0), dOutput = load<f32>(outputGradients + at);
    const dCell = load<f32>(cellGradients + at) + dOutput * output * (1 - t * t);
    store<f32>(gates, dCell * candidate * input * (1 - input));
    store<f32>(gates, dCell * load<f32>(cellsBefore + at) * forget * (1 - forget), 4);
    store<f32>(gates, dCell * input * (1 - candidate * candidate), 8);
    store<f32>(gates, dOutput * t * output * (1 - output), 12);
    store<f32>(cellGradients + at, dCell * forget);
  }
}

/** Both optimisers leave the gradients at zero, ready for the next batch. */
export function rmspropStep(values: usize, gradients: usize, squares: usize, bytes: usize, rate: f32, decay: f32): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const g = v128.load(gradients + at);
    const kept = f32x4.mul(f32x4.splat(decay), v128.load(squares + at));
    const square = addProduct(kept, f32x4.splat(1 - decay), f32x4.mul(g, g));
    const step = f32x4.div(g, f32x4.add(f32x4.sqrt(square), f32x4.splat(1e-7)));
    v128.store(squares + at, square);
    v128.store(values + at, addProduct(v128.load(values + at), f32x4.splat(-rate), step));
    v128.store(gradients + at, f32x4.splat(0));
  }
}

export function momentumStep(values: usize, gradients: usize, speeds: usize, bytes: usize, rate: f32, decay: f32): void {
  for (let at: usize = 0; at < bytes; at += 16) {
    const kept = f32x4.mul(f32x4.splat(decay), v128.load(speeds + at));
    const speed = addProduct(kept, f32x4.splat(-rate), v128.load(gradients + at));
    v128.store(speeds + at, speed);
    v128.store(values + at, f32x4.add(v128.load(values + at), speed));
    v128.store(gradients + at, f32x4.splat(0));
  }
}
