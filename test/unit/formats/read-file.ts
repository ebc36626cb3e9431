import { documentsOf } from '#shared/formats/documents/documents';

/** Reads a file from memory, its bytes arriving in pieces of the given size. */
export async function readFile(name, content, options = {}, pieceSize = 65_536) {
  const data = Buffer.from(content);
  async function* bytes() {
    for (let at = 0; at < data.length; at += pieceSize) yield data.subarray(at, at + pieceSize);
  }
  const documents = [];
  const warnings = [];
  for await (const batch of documentsOf([{ path: name, name, bytes }], options, (line) => warnings.push(line))) {
    for (const document of batch) documents.push(document);
  }
  return { documents, warnings, texts: documents.map(({ text }) => text), ids: documents.map(({ id }) => id) };
}
