import { concatenate, joinOffsets } from '../../arrays/concatenate';
import { positionsByValue } from '../../arrays/rows';
import { joinTables, packStrings } from '../../arrays/string-table';
import type { Host } from '../../host';
import { checkpoint, type Job } from '../../job';
import type { Language } from '../../text/language';
import type { CorpusIndex } from '../corpus-index';
import { findPassageStarts } from './passages';
import { readBatches, type ReadBatch } from './read-batches';
import { Vocabulary } from './vocabulary';

export interface IndexOptions {
  language: Language;
  /** A corpus that only lends its word counts needs no tags. */
  tagged: boolean;
}

export async function buildIndex(
  host: Host,
  sources: readonly string[],
  { language, tagged }: IndexOptions,
  job: Job,
): Promise<CorpusIndex> {
  const vocabulary = new Vocabulary(language);
  const parts: Part[] = [];
  let latestSourceStart = 0;
  for await (const batch of readBatches(host, sources, tagged && language.code === 'en', job)) {
    parts.push(pack(batch, vocabulary));
    if (batch.source < sources.length - 1) latestSourceStart += batch.analysis.tokens.forms.length;
  }
  await checkpoint(job, { stage: 'Indexing words' });
  const { forms, words, wordCount } = vocabulary.build();
  const { documents, tokens } = join(parts.splice(0));
  const tokenWords = new Uint32Array(tokens.forms.length);
  for (let i = 0; i < tokenWords.length; i++) tokenWords[i] = forms.words[tokens.forms[i]];
  if (tagged && language.tagOf) {
    const tags = forms.texts.map(language.tagOf);
    for (let i = 0; i < tokenWords.length; i++) tokens.tags[i] = tags[tokens.forms[i]];
  }
  await checkpoint(job, { stage: 'Indexing words' });
  return {
    language: language.code,
    documents,
    passages: { starts: findPassageStarts(documents.starts, tokens.boundaries) },
    tokens: { ...tokens, words: tokenWords },
    forms,
    words: { ...words, postings: positionsByValue(tokenWords, words.keys.length) },
    latestSourceStart,
    wordCount,
  };
}

type Part = ReturnType<typeof pack>;

function pack({ documents, analysis }: ReadBatch, vocabulary: Vocabulary) {
  return {
    ids: packStrings(documents.map((document) => document.id)),
    titles: packStrings(documents.map((document) => document.title ?? '')),
    dates: packStrings(documents.map((document) => document.date ?? '')),
    texts: packStrings(documents.map((document) => document.text)),
    documentStarts: analysis.documentStarts,
    ...analysis.tokens,
    forms: vocabulary.add(analysis),
  };
}

function join(parts: Part[]) {
  const column = <Name extends keyof Part>(name: Name) => parts.map((part) => part[name]);
  return {
    documents: {
      ids: joinTables(column('ids')),
      titles: joinTables(column('titles')),
      dates: joinTables(column('dates')),
      texts: joinTables(column('texts')),
      starts: joinOffsets(column('documentStarts')),
    },
    tokens: {
      forms: concatenate(Uint32Array, column('forms')),
      starts: concatenate(Uint32Array, column('starts')),
      boundaries: concatenate(Uint8Array, column('boundaries')),
      tags: concatenate(Uint8Array, column('tags')),
    },
  };
}
