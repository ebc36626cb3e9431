/** A copy with room for twice so many values. */
export function grown<Values extends Uint8Array | Uint16Array | Uint32Array>(values: Values, needed: number): Values {
  const larger = new (values.constructor as new (length: number) => Values)(2 * needed);
  larger.set(values);
  return larger;
}
