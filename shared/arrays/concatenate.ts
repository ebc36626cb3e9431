export function concatenate<Typed extends Uint8Array | Uint32Array | Float32Array>(
  Type: new (length: number) => Typed,
  parts: readonly Typed[],
): Typed {
  const whole = new Type(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** Joins offset arrays, each running from 0 to its own total, into the offsets of the concatenated data. */
export function joinOffsets(parts: readonly Uint32Array[]): Uint32Array {
  const whole = new Uint32Array(parts.reduce((sum, part) => sum + part.length - 1, 1));
  let at = 0;
  for (const part of parts) {
    const base = whole[at];
    for (let i = 1; i < part.length; i++) whole[++at] = base + part[i];
  }
  return whole;
}
