/** V8's serialisation, but with typed arrays kept beside the rest, so that a large index is never copied to be written or read. */
import { DefaultDeserializer, DefaultSerializer } from 'node:v8';

const ARRAYS = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array];
const ALIGNMENT = 8;
const LENGTH_BYTES = 4;

/** Pieces to be written end to end: the arrays, everything else, and the length of that. */
export function serialiseInParts(value: unknown): Uint8Array[] {
  const parts: Uint8Array[] = [];
  let offset = 0;
  // Node calls this documented hook for each typed array.
  class Serialiser extends DefaultSerializer {
    _writeHostObject(array: ArrayBufferView) {
      this.writeUint32(ARRAYS.findIndex((Type) => array instanceof Type));
      this.writeDouble(offset);
      this.writeDouble(array.byteLength);
      const padding = new Uint8Array(-array.byteLength & (ALIGNMENT - 1));
      parts.push(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), padding);
      offset += array.byteLength + padding.length;
    }
  }
  const serialiser = new Serialiser();
  serialiser.writeHeader();
  serialiser.writeValue(value);
  const rest = serialiser.releaseBuffer();
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(rest.length);
  return [...parts, rest, length].filter((part) => part.length > 0);
}

/** The value's typed arrays are views on `bytes`, which must start on a multiple of eight, as a file that was read does. */
export function deserialiseParts(bytes: Buffer<ArrayBuffer>): unknown {
  class Deserialiser extends DefaultDeserializer {
    _readHostObject() {
      const Type = ARRAYS[this.readUint32()];
      const offset = this.readDouble();
      const length = this.readDouble();
      return new Type(bytes.buffer, bytes.byteOffset + offset, length / Type.BYTES_PER_ELEMENT);
    }
  }
  const end = bytes.length - LENGTH_BYTES;
  const deserialiser = new Deserialiser(bytes.subarray(end - bytes.readUInt32LE(end), end));
  deserialiser.readHeader();
  return deserialiser.readValue();
}
