/** V8's serialisation, but with typed arrays kept beside the rest, so that a large index is never copied to be written or read. */
import { DefaultDeserializer, DefaultSerializer } from 'node:v8';

const ARRAYS = [Int8Array, Uint8Array, Int16Array, Uint16Array, Int32Array, Uint32Array, Float32Array, Float64Array];

const bytesOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView) => new Uint8Array(buffer, byteOffset, byteLength);

/** All of a value but its typed arrays, and the bytes of those in order. */
export function serialise(value: unknown): { outline: Uint8Array; arrays: Uint8Array[] } {
  const arrays: Uint8Array[] = [];
  // Node calls this documented hook for each typed array.
  class Serialiser extends DefaultSerializer {
    _writeHostObject(array: ArrayBufferView) {
      const type = ARRAYS.findIndex((Type) => array instanceof Type);
      this.writeUint32(type);
      this.writeDouble(array.byteLength / ARRAYS[type].BYTES_PER_ELEMENT);
      if (array.byteLength > 0) arrays.push(bytesOf(array));
    }
  }
  const serialiser = new Serialiser();
  serialiser.writeHeader();
  serialiser.writeValue(value);
  return { outline: serialiser.releaseBuffer(), arrays };
}

/** The value with its typed arrays blank, and their bytes in order, which the caller fills. */
export function deserialise(outline: Uint8Array): { value: unknown; arrays: Uint8Array[] } {
  const arrays: Uint8Array[] = [];
  class Deserialiser extends DefaultDeserializer {
    _readHostObject() {
      const array = new ARRAYS[this.readUint32()](this.readDouble());
      if (array.length > 0) arrays.push(bytesOf(array));
      return array;
    }
  }
  const deserialiser = new Deserialiser(outline);
  deserialiser.readHeader();
  return { value: deserialiser.readValue(), arrays };
}
