import { mkdir } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { fileError } from '../sources/file-error';

const failure = (path: string) => (error: unknown) => {
  throw fileError(path, error);
};

export const writeText = (path: string, text: string): Promise<void> =>
  writeFileAtomic(path, text).catch(failure(path));

export const makeFolder = (path: string): Promise<unknown> => mkdir(path, { recursive: true }).catch(failure(path));
