import { stringAt } from '../../arrays/string-table';
import type { CorpusRef } from '../../corpus/corpus-ref';
import { derive, type Context } from '../../corpus/derive';
import { columnsAt } from '../../corpus/document-columns';
import { titled, type Document } from '../../document';
import { checkpoint } from '../../job';
import { UserError } from '../../user-error';
import { goldOfSources, type Gold } from '../examples';
import type { KeyphraseRequest } from '../requests';
import { distinctPhrases } from './place-phrases';

const DOCUMENTS_PER_TURN = 10_000;
const MOST_BYTES = 100_000_000;
/** As many hexadecimal digits as a double holds exactly. */
const FINGERPRINT_DIGITS = 13;

export interface ReviewedDocument {
  /** Its place in the corpus, which changes as sources come and go. */
  document: number;
  /** A hash of its title and text, which does not. */
  fingerprint: number;
  id: string;
  title: string;
  /** Starts with the title, if there is one. */
  text: string;
  /** The keyphrases that came with it. */
  own: string[];
  columns?: Document['columns'];
}

/** A document of the corpus, and which of those asked for it is. */
export interface Located {
  document: number;
  wanted: number;
}

const fingerprintOf = ({ host }: Context, text: string) => parseInt(host.digest(text).slice(0, FINGERPRINT_DIGITS), 16);

/** The keyphrases that came with the documents, as they were written. */
export const ownKeyphrases = (context: Context, { corpus: { sources } }: { corpus: CorpusRef }): Promise<Gold[]> =>
  derive(context, ['own keyphrases'], ({ host }) => goldOfSources(host, sources));

export async function readDocuments(
  context: Context,
  { corpus, documents }: KeyphraseRequest<'readDocuments'>,
): Promise<ReviewedDocument[]> {
  const { ids, titles, texts, starts } = context.corpus.documents;
  if (documents.some((document) => document >= starts.length - 1)) {
    throw new UserError('The corpus no longer has this document.');
  }
  if (documents.reduce((sum, each) => sum + texts.offsets[each + 1] - texts.offsets[each], 0) > MOST_BYTES) {
    throw new UserError(`These documents hold over ${MOST_BYTES / 1e6} MB of text. Use the command line for so much.`);
  }
  const given = new Map((await ownKeyphrases(context, { corpus })).map((each) => [each.document, each.keyphrases]));
  return documents.map((document) => {
    const [id, title, text] = [ids, titles, texts].map((table) => stringAt(table, document));
    const own = distinctPhrases(context.corpus, given.get(document) ?? []);
    return {
      document,
      fingerprint: fingerprintOf(context, text),
      id,
      title,
      text,
      own,
      columns: columnsAt(context.corpus.columns, document),
    };
  });
}

/** Finds documents by fingerprint or by content. One that was removed is left out, and one with copies comes often. */
export async function locateDocuments(
  context: Context,
  { wanted }: KeyphraseRequest<'locateDocuments'>,
): Promise<Located[]> {
  if (wanted.length === 0) return [];
  const asked = new Map(
    wanted.map((each, i) => [typeof each === 'number' ? each : fingerprintOf(context, titled(each)), i]),
  );
  const located: Located[] = [];
  (await derive(context, ['fingerprints'], fingerprintAll)).forEach((fingerprint, document) => {
    const place = asked.get(fingerprint);
    if (place !== undefined) located.push({ document, wanted: place });
  });
  return located;
}

async function fingerprintAll(context: Context): Promise<Float64Array> {
  const { texts, starts } = context.corpus.documents;
  const fingerprints = new Float64Array(starts.length - 1);
  for (let document = 0; document < fingerprints.length; document++) {
    if (document % DOCUMENTS_PER_TURN === 0) {
      await checkpoint(context.job, { stage: 'Finding the documents', fraction: document / fingerprints.length });
    }
    fingerprints[document] = fingerprintOf(context, stringAt(texts, document));
  }
  return fingerprints;
}
