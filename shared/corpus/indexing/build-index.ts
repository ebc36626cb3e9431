import { mode } from 'd3-array';
import { concatenate, joinOffsets } from '../../arrays/concatenate';
import { positionsByValue } from '../../arrays/rows';
import { joinTables, packStrings } from '../../arrays/string-table';
import type { Host } from '../../host';
import { checkpoint, type Job } from '../../job';
import { UNDECIDED } from '../../text/detect-language';
import type { Language } from '../../text/language';
import { languageModule } from '../../text/load-language';
import { Tag } from '../../text/tags';
import type { CorpusIndex } from '../corpus-index';
import type { AnalysedBatch } from './analyse-batch';
import { LanguageTally } from './language-tally';
import { columnPacker } from '../document-columns';
import { findPassageStarts } from './passages';
import { readBatches, type ReadBatch } from './read-batches';
import { Vocabulary } from './vocabulary';

interface IndexOptions {
  /** That of every document. Without it, each one's is detected. */
  language?: string;
  /** The language of documents too short to tell, if not that of most of the text. */
  otherwise?: string;
  /** A corpus that only lends its word counts needs no tags. */
  tagged: boolean;
}

export async function buildIndex(
  host: Host,
  sources: readonly string[],
  { language, otherwise, tagged }: IndexOptions,
  job: Job,
): Promise<CorpusIndex> {
  const vocabulary = new Vocabulary();
  const tally = new LanguageTally(host);
  const parts: Part[] = [];
  const columns = columnPacker();
  let latestSourceStart = 0;
  for await (const batch of readBatches(host, sources, { language, tagged }, job)) {
    const part = pack(batch);
    parts.push(part);
    if (batch.source < sources.length - 1) latestSourceStart += part.forms.length;
    if (!isUndecided(batch.analysis)) await enter(part, mainOf(batch.analysis));
    columns.add(batch.documents);
  }
  const main = otherwise ?? tally.main;
  for (const part of parts) await enter(part, main);

  /** Gives a part's tokens their corpus-wide forms, once. */
  async function enter(part: Part, undecidedAs: string): Promise<void> {
    const { analysis } = part;
    if (!analysis) return;
    part.analysis = undefined;
    const own = await tally.add(analysis, undecidedAs);
    part.forms = vocabulary.add(analysis, own);
    part.languages = Array.from(analysis.documentLanguages, (place) => own[place]);
  }

  await checkpoint(job, { stage: 'Indexing words' });
  const languages = tally.ranked.map((entry) => entry.language);
  const { forms, words, wordCount } = vocabulary.build(languages);
  const { documents, tokens } = join(parts.splice(0), languages);
  const tokenWords = new Uint32Array(tokens.forms.length);
  for (let i = 0; i < tokenWords.length; i++) tokenWords[i] = forms.words[tokens.forms[i]];
  if (tagged) completeTags({ forms, documents, tokens }, languages);
  await checkpoint(job, { stage: 'Indexing words' });
  return {
    language: tally.main,
    languages: tally.ranked.map((entry) => ({ code: entry.language.code, documents: entry.documents })),
    documents,
    columns: columns.build(),
    passages: { starts: findPassageStarts(documents.starts, tokens.boundaries) },
    tokens: { ...tokens, words: tokenWords },
    forms,
    words: { ...words, postings: positionsByValue(tokenWords, words.keys.length) },
    latestSourceStart,
    wordCount,
  };
}

const isUndecided = ({ languages, documentLanguages }: AnalysedBatch) =>
  documentLanguages.every((place) => languages[place] === UNDECIDED);

/** The language of most of a batch's documents, which its few without words to tell by are taken to share. */
const mainOf = ({ languages, documentLanguages }: AnalysedBatch) =>
  languages[mode(documentLanguages.filter((place) => languages[place] !== UNDECIDED))];

/** Adds the tags that need no context, and drops those that a document was given before its language was known. */
function completeTags(
  {
    forms,
    documents,
    tokens,
  }: Pick<CorpusIndex, 'forms' | 'documents'> & { tokens: { forms: Uint32Array; tags: Uint8Array } },
  languages: readonly Language[],
): void {
  const tags = forms.texts.map((text, form) => languages[forms.languages[form]].tagOf?.(text) ?? Tag.unknown);
  const isTagged = languages.map(({ code }) => languageModule(code).loadTagger !== undefined);
  documents.languages.forEach((language, document) => {
    if (isTagged[language]) return;
    for (let token = documents.starts[document]; token < documents.starts[document + 1]; token++)
      tokens.tags[token] = tags[tokens.forms[token]];
  });
}

type Part = ReturnType<typeof pack>;

function pack({ documents, analysis }: ReadBatch) {
  return {
    ids: packStrings(documents.map((document) => document.id)),
    titles: packStrings(documents.map((document) => document.title ?? '')),
    dates: packStrings(documents.map((document) => document.date ?? '')),
    texts: packStrings(documents.map((document) => document.text)),
    documentStarts: analysis.documentStarts,
    ...analysis.tokens,
    languages: [] as Language[],
    /** Until its forms are in the vocabulary. */
    analysis: analysis as AnalysedBatch | undefined,
  };
}

function join(parts: Part[], languages: readonly Language[]) {
  const column = <Name extends keyof Part>(name: Name) => parts.map((part) => part[name]);
  return {
    documents: {
      ids: joinTables(column('ids')),
      titles: joinTables(column('titles')),
      dates: joinTables(column('dates')),
      texts: joinTables(column('texts')),
      starts: joinOffsets(column('documentStarts')),
      languages: Uint8Array.from(column('languages').flat(), (language) => languages.indexOf(language)),
    },
    tokens: {
      forms: concatenate(Uint32Array, column('forms')),
      starts: concatenate(Uint32Array, column('starts')),
      boundaries: concatenate(Uint8Array, column('boundaries')),
      ties: concatenate(Uint8Array, column('ties')),
      tags: concatenate(Uint8Array, column('tags')),
    },
  };
}
