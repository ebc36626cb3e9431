import { resolve } from 'node:path';
import type { InputFile } from '#shared/files/input-file';
import { UserError } from '#shared/user-error';
import { writeText } from './write-text';

export async function saveDataCard(path: string, card: string, inputs: InputFile[]): Promise<void> {
  if (inputs.some((file) => resolve(file.path) === resolve(path))) {
    throw new UserError(`${path}: holds ratings. Give the data card another name.`);
  }
  await writeText(path, card);
}
