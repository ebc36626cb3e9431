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
