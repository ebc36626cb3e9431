export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

/** Writes the dot product of `query` with each of `count` rows. `rowBytes` is a multiple of 16, and `count` of 4. */
export function dotRows(rows: usize, count: usize, rowBytes: usize, query: usize, out: usize): void {
  const end = out + count * 4;
  // Four rows at once, so that no sum waits for the addition before it.
  for (; out < end; out += 16, rows += 4 * rowBytes) {
    let a = f32x4.splat(0),
      b = a,
      c = a,
      d = a;
    for (let at: usize = 0; at < rowBytes; at += 16) {
      const q = v128.load(query + at);
      a = addProduct(a, q, v128.load(rows + at));
      b = addProduct(b, q, v128.load(rows + rowBytes + at));
      c = addProduct(c, q, v128.load(rows + 2 * rowBytes + at));
      d = addProduct(d, q, v128.load(rows + 3 * rowBytes + at));
    }
    v128.store(out, sumEach(a, b, c, d));
  }
}

/** The sums of the lanes of four vectors, as one vector. */
export function sumEach(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(f32x4.shuffle(a, b, 0, 4, 1, 5), f32x4.shuffle(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(f32x4.shuffle(c, d, 0, 4, 1, 5), f32x4.shuffle(c, d, 2, 6, 3, 7));
  return f32x4.add(f32x4.shuffle(ab, cd, 0, 1, 4, 5), f32x4.shuffle(ab, cd, 2, 3, 6, 7));
}
