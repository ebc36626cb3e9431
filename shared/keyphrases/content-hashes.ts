import { stringAt } from '../arrays/string-table';
import type { Context } from '../corpus/derive';
import { inTurns } from '../job';

/** Hexadecimal digits: enough to tell a million documents apart. */
const LENGTH = 12;

/**
 * A hash of each document's letters and digits, by which a model knows it again in any file and under any id.
 * Spacing, punctuation and letter case do not count, nor whether the title is apart from the text.
 */
export async function contentHashesOf({ host, corpus, job }: Context, documents: readonly { document: number }[]) {
  const hashes: string[] = [];
  await inTurns(job, 'Hashing documents', documents.length, (i) => {
    const text = stringAt(corpus.documents.texts, documents[i].document).normalize('NFKC').toLowerCase();
    hashes.push(host.digest(text.replace(/[^\p{L}\p{N}]+/gu, '')).slice(0, LENGTH));
  });
  return hashes;
}
