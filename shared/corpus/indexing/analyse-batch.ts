import { concatenate } from '../../arrays/concatenate';
import { packStrings, type StringTable } from '../../arrays/string-table';
import { languageModule } from '../../text/load-language';
import { Tag } from '../../text/tags';
import { gapsOf } from '../gaps';
import { BatchReader, type ReadBatch, type Reading } from './batch-reader';

/** The tokens of a few documents, with ids that hold among them. */
export interface AnalysedBatch extends ReadBatch {
  forms: { texts: string[]; kinds: Uint8Array; languages: Uint8Array; acronyms: number[] };
  /** If they were asked for: each token's `Tag`, or `unknown` in a language without a tagger. */
  tags?: Uint8Array;
  gaps?: StringTable;
}

export interface Batch extends Reading {
  texts: string[];
  /** Tagging is most of the work. */
  extra?: 'tags' | 'gaps';
}

export async function analyseBatch({ texts, extra, ...reading }: Batch): Promise<AnalysedBatch> {
  const reader = new BatchReader();
  const read = await reader.read(texts, reading);
  const { texts: spelled, kinds, languages, acronyms } = reader.forms;
  const forms = { texts: spelled, kinds: new Uint8Array(kinds), languages: new Uint8Array(languages), acronyms };
  const batch = { ...read, forms };
  if (extra === 'tags') return { ...batch, tags: await tagsOf(batch) };
  if (extra !== 'gaps') return batch;
  const { documentStarts: starts } = read;
  return { ...batch, gaps: packStrings(texts.map((text, i) => gapsOf(text, batch, starts[i], starts[i + 1]))) };
}

async function tagsOf({ forms, tokens, languages, documentLanguages, documentStarts }: AnalysedBatch) {
  const tags = new Uint8Array(tokens.forms.length).fill(Tag.unknown);
  for (const language of new Set(documentLanguages)) {
    const tagger = await languageModule(languages[language]).loadTagger?.();
    if (!tagger) continue;
    const own = [...documentLanguages.keys()].filter((document) => documentLanguages[document] === language);
    const within = <Typed extends Uint8Array | Uint32Array>(values: Typed) =>
      own.map((document) => values.subarray(documentStarts[document], documentStarts[document + 1]) as Typed);
    const found = tagger(
      {
        forms: concatenate<Uint32Array>(Uint32Array, within(tokens.forms)),
        boundaries: concatenate<Uint8Array>(Uint8Array, within(tokens.boundaries)),
      },
      forms.texts,
      forms.kinds,
    );
    let at = 0;
    for (const part of within(tags)) part.set(found.subarray(at, (at += part.length)));
  }
  return tags;
}

export const batchAnalysis = { name: 'analyseBatch', brief: true, run: analyseBatch };
