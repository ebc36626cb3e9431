import type { FileResults } from '#shared/engine/file-requests';
import type { InputFile } from '#shared/files/input-file';
import { parseRatingsFile, RATINGS_FILE } from '#shared/formats/ratings/ratings-file';
import type { ReturnedFile } from '#shared/formats/ratings/returned-files';
import type { Job } from '#shared/job';
import { UserError } from '#shared/user-error';
import { findFiles } from '../sources/find-files';
import { readWhole } from './packet-files';

const isPage = ({ name }: InputFile) => /\.html?$/i.test(name);

/** Tells a file saved from a packet, or a packet sent back by mistake, from a table. */
export async function isFromPacket(file: InputFile): Promise<boolean> {
  if (isPage(file)) return true;
  for await (const start of file.bytes()) {
    return new RegExp(`"format"\\s*:\\s*"${RATINGS_FILE.format}"`).test(new TextDecoder().decode(start));
  }
  return false;
}

export async function readReturned(file: InputFile, fileName = file.path): Promise<ReturnedFile> {
  if (isPage(file)) {
    throw new UserError(`${fileName}: a packet holds no ratings. Ask for the file that “Save ratings file” makes.`);
  }
  return { ...parseRatingsFile(await readWhole(file), fileName), fileName };
}

export async function readEachReturned(paths: string[], job: Job): Promise<FileResults['readReturned']> {
  const results: FileResults['readReturned'] = [];
  for (const file of await findFiles(paths, job, () => undefined)) {
    try {
      results.push(await readReturned(file, file.name));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      results.push({ refusal: error.message });
    }
  }
  return results;
}
