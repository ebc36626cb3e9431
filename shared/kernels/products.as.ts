// Matrix products. A row is 48 bytes long or a multiple of 32, so no kernel has columns left over. Rows left over
// are computed more than once: the same sums are then stored twice. Each product is added to `out`, unless `start`
// is the address of a row, such as a bias. Then it is added to that row, and replaces `out`.
import { addProduct, sumEach } from './dot.as';

/** This many rows of the right factor stay in the first-level cache while the left one passes by. */
const DEPTH_BLOCK: usize = 160;
const NARROW: usize = 48;

/** out += left · right. Element (i, k) of `left` is at `i * rowStep + k * depthStep`, so it can be read transposed. */
export function multiplyAdd(
  out: usize, left: usize, right: usize, rows: usize, depth: usize, rowBytes: usize, rowStep: usize, depthStep: usize,
  start: usize,
): void {
  if (rowBytes == NARROW) return multiplyNarrow(out, left, right, rows, depth, rowStep, depthStep, start);
  for (let from: usize = 0; from < depth; from += DEPTH_BLOCK, start = 0) {
    const count = min(DEPTH_BLOCK, depth - from);
    for (let column: usize = 0; column < rowBytes; column += 32) {
      for (let row: usize = 0; row < rows; row += 4) {
        const a = left + row * rowStep + from * depthStep, b = right + from * rowBytes + column;
        const o = out + row * rowBytes + column;
        addTile(o, a, b, rows - row - 1, count, rowBytes, rowStep, depthStep, start ? start + column : 0);
      }
    }
  }
}

/** Four rows by eight columns, which fill the registers. `below` is how many rows there are after the first. */
function addTile(
  out: usize, a: usize, b: usize, below: usize, depth: usize, rowBytes: usize, rowStep: usize, depthStep: usize,
  start: usize,
): void {
  const r1 = min<usize>(1, below), r2 = min<usize>(2, below), r3 = min<usize>(3, below);
  const o1 = out + r1 * rowBytes, o2 = out + r2 * rowBytes, o3 = out + r3 * rowBytes;
  const a1 = r1 * rowStep, a2 = r2 * rowStep, a3 = r3 * rowStep;
  const i0 = start || out, i1 = start || o1, i2 = start || o2, i3 = start || o3;
  let s0 = v128.load(i0), t0 = v128.load(i0, 16), s1 = v128.load(i1), t1 = v128.load(i1, 16);
  let s2 = v128.load(i2), t2 = v128.load(i2, 16), s3 = v128.load(i3), t3 = v128.load(i3, 16);
  const end = b + depth * rowBytes;
  do {
    const low = v128.load(b), high = v128.load(b, 16);
    let x = v128.load32_splat(a);
    s0 = addProduct(s0, x, low);
    t0 = addProduct(t0, x, high);
    x = v128.load32_splat(a + a1);
    s1 = addProduct(s1, x, low);
    t1 = addProduct(t1, x, high);
    x = v128.load32_splat(a + a2);
    s2 = addProduct(s2, x, low);
    t2 = addProduct(t2, x, high);
    x = v128.load32_splat(a + a3);
    s3 = addProduct(s3, x, low);
    t3 = addProduct(t3, x, high);
    a += depthStep;
    b += rowBytes;
  } while (b < end);
  storePair(out, s0, t0);
  storePair(o1, s1, t1);
  storePair(o2, s2, t2);
  storePair(o3, s3, t3);
}

/** For rows of twelve numbers, three at a time. */
function multiplyNarrow(
  out: usize, left: usize, right: usize, rows: usize, depth: usize, rowStep: usize, depthStep: usize, start: usize,
): void {
  const end = right + depth * NARROW;
  for (let row: usize = 0; row < rows; row += 3) {
    const r1 = min<usize>(1, rows - row - 1), r2 = min<usize>(2, rows - row - 1);
    const o0 = out + row * NARROW, o1 = o0 + r1 * NARROW, o2 = o0 + r2 * NARROW;
    const a1 = r1 * rowStep, a2 = r2 * rowStep;
    const i0 = start || o0, i1 = start || o1, i2 = start || o2;
    let s0 = v128.load(i0), t0 = v128.load(i0, 16), u0 = v128.load(i0, 32);
    let s1 = v128.load(i1), t1 = v128.load(i1, 16), u1 = v128.load(i1, 32);
    let s2 = v128.load(i2), t2 = v128.load(i2, 16), u2 = v128.load(i2, 32);
    let a = left + row * rowStep, b = right;
    do {
      const low = v128.load(b), middle = v128.load(b, 16), high = v128.load(b, 32);
      let x = v128.load32_splat(a);
      s0 = addProduct(s0, x, low);
      t0 = addProduct(t0, x, middle);
      u0 = addProduct(u0, x, high);
      x = v128.load32_splat(a + a1);
      s1 = addProduct(s1, x, low);
      t1 = addProduct(t1, x, middle);
      u1 = addProduct(u1, x, high);
      x = v128.load32_splat(a + a2);
      s2 = addProduct(s2, x, low);
      t2 = addProduct(t2, x, middle);
      u2 = addProduct(u2, x, high);
      a += depthStep;
      b += NARROW;
    } while (b < end);
    storePair(o0, s0, t0);
    storePair(o1, s1, t1);
    storePair(o2, s2, t2);
    v128.store(o0, u0, 32);
    v128.store(o1, u1, 32);
    v128.store(o2, u2, 32);
  }
}

function storePair(at: usize, low: v128, high: v128): void {
  v128.store(at, low);
  v128.store(at, high, 16);
}

/** out += left · rightᵀ, two rows by four columns at a time. The rows of both factors are `depthBytes` long. */
export function multiplyTransposedAdd(
  out: usize, left: usize, right: usize, rows: usize, columns: usize, rowBytes: usize, depthBytes: usize, start: usize,
): void {
  for (let column: usize = 0; column < columns; column += 4) {
    const b0 = right + column * depthBytes, b1 = b0 + depthBytes, b2 = b1 + depthBytes, b3 = b2 + depthBytes;
    for (let row: usize = 0; row < rows; row += 2) {
      const next = min(row + 1, rows - 1);
      const a0 = left + row * depthBytes, a1 = left + next * depthBytes;
      let s0 = f32x4.splat(0), s1 = s0, s2 = s0, s3 = s0, t0 = s0, t1 = s0, t2 = s0, t3 = s0;
      let at: usize = 0;
      do {
        const x = v128.load(a0 + at), y = v128.load(a1 + at);
        let w = v128.load(b0 + at);
        s0 = addProduct(s0, x, w);
        t0 = addProduct(t0, y, w);
        w = v128.load(b1 + at);
        s1 = addProduct(s1, x, w);
        t1 = addProduct(t1, y, w);
        w = v128.load(b2 + at);
        s2 = addProduct(s2, x, w);
        t2 = addProduct(t2, y, w);
        w = v128.load(b3 + at);
        s3 = addProduct(s3, x, w);
        t3 = addProduct(t3, y, w);
        at += 16;
      } while (at < depthBytes);
      const o0 = out + row * rowBytes + 4 * column, o1 = out + next * rowBytes + 4 * column;
      const i0 = start ? start + 4 * column : o0, i1 = start ? i0 : o1;
      const second = f32x4.add(v128.load(i1), sumEach(t0, t1, t2, t3));
      v128.store(o0, f32x4.add(v128.load(i0), sumEach(s0, s1, s2, s3)));
      v128.store(o1, second);
    }
  }
}
