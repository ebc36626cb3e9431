import { Readable } from 'node:stream';

export const memoryFile = (name, content) => ({ path: name, name, bytes: () => Readable.from([Buffer.from(content)]) });
