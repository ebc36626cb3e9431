import { sum } from 'd3-array';
import { Column, StringColumn } from '../../arrays/column';
import { packStrings } from '../../arrays/string-table';
import { cached } from '../../cached';
import type { Host } from '../../host';
import { checkpoint, type Job } from '../../job';
import type { Language } from '../../text/language';
import { DEFAULT_LANGUAGE, languageModule, loadLanguage } from '../../text/load-language';
import { Tag } from '../../text/tags';
import type { CorpusIndex, TextIndex } from '../corpus-index';
import { columnPacker } from '../document-columns';
import { batchAnalysis, type AnalysedBatch, type Batch } from './analyse-batch';
import type { Reading } from './batch-reader';
import { LanguageTally } from './language-tally';
import { ROOM } from './limits';
import { documentPacker, tokenPacker } from './packers';
import { findPassageStarts } from './passages';
import { listPostings } from './postings';
import { readBatches, type DocumentGroup } from './read-batches';
import { checkCharacters, checkFits, sizeOf } from './size-check';
import { Vocabulary } from './vocabulary';

/** Few texts have more tokens than one for so many bytes. */
const BYTES_PER_TOKEN = 3;
/** A large corpus is quicker to read through than to look up for a stop word or a mark that has this share of it. */
const UNLISTED_SHARE = 1 / 2000;

/** A corpus that only lends its word counts needs no tags. */
export async function buildIndex(
  host: Host,
  sources: readonly string[],
  { tagged, ...reading }: Reading & { tagged: boolean },
  job: Job,
): Promise<CorpusIndex> {
  const size = await checkedSize(host, 'full', sources, job);
  const texts = new StringColumn(size);
  const ties = new Column<Uint8Array>(Uint8Array, Math.ceil(size / BYTES_PER_TOKEN));
  const tags = new Column<Uint8Array>(Uint8Array, Math.ceil(size / BYTES_PER_TOKEN));
  const pass = { ...reading, kind: 'full', size, extra: tagged ? 'tags' : undefined } as const;
  const { index, languages } = await indexTokens(host, sources, pass, job, ({ documents }, batch) => {
    texts.add(packStrings(documents.map(({ text }) => text)));
    ties.add(batch.tokens.ties);
    tags.add(batch.tags ?? new Uint8Array(batch.tokens.ties.length));
  });
  const words = new Uint32Array(index.tokens.forms.length);
  for (let token = 0; token < words.length; token++) words[token] = index.forms.words[index.tokens.forms[token]];
  const whole = {
    ...index,
    documents: { ...index.documents, texts: texts.table },
    tokens: { ...index.tokens, words, ties: ties.values, tags: tags.values },
    words: { ...index.words, postings: await listPostings(index, () => true, job) },
  };
  if (tagged) completeTags(whole, languages);
  return whole;
}

/** About eleven bytes a token. */
export async function buildTextIndex(
  host: Host,
  sources: readonly string[],
  reading: Reading,
  job: Job,
): Promise<TextIndex> {
  const size = await checkedSize(host, 'text', sources, job);
  const gaps = new StringColumn(Math.ceil(size / BYTES_PER_TOKEN));
  const pass = { ...reading, kind: 'text', size, extra: 'gaps' } as const;
  const { index } = await indexTokens(host, sources, pass, job, (_, batch) => batch.gaps && gaps.add(batch.gaps));
  const { counts, isContent } = index.words;
  const isListed = (word: number) => isContent[word] === 1 || counts[word] < UNLISTED_SHARE * index.tokens.forms.length;
  return {
    ...index,
    documents: { ...index.documents, gaps: gaps.table },
    words: { ...index.words, postings: await listPostings(index, isListed, job) },
  };
}

async function checkedSize(host: Host, kind: keyof typeof ROOM, sources: readonly string[], job: Job): Promise<number> {
  await checkFits(host, kind, sources, job);
  return Math.min(await sizeOf(host, sources), ROOM[kind].characters);
}

/** What both kinds of index hold. `keep` sees each batch, for what else one of them does. */
async function indexTokens(
  host: Host,
  sources: readonly string[],
  { kind, size, extra, ...reading }: Reading & Pick<Batch, 'extra'> & { kind: keyof typeof ROOM; size: number },
  job: Job,
  keep: (group: DocumentGroup, batch: AnalysedBatch) => void,
) {
  let characters = 0;
  function work({ source, documents }: DocumentGroup, own: Reading) {
    const batch = { texts: documents.map(({ text }) => text), extra, ...own };
    checkCharacters(host, kind, (characters += sum(batch.texts, ({ length }) => length)));
    const analyse = () => host.runTask(batchAnalysis, batch);
    // Only tags take longer to find than to store.
    return extra === 'tags' ? cached(host, ['batch', sources[source], batch], analyse) : analyse();
  }

  const tally = new LanguageTally();
  const vocabulary = new Vocabulary();
  const tokens = tokenPacker(Math.ceil(size / BYTES_PER_TOKEN));
  const documents = documentPacker();
  const columns = columnPacker();
  const sourceStarts = [0, ...sources.map(() => 0)];
  for await (const { result, ...group } of readBatches(host, { ...reading, sources, tally, work }, job)) {
    const own = await Promise.all(result.languages.map((code) => loadLanguage(host, code)));
    tokens.add(result, vocabulary.add(result, own));
    sourceStarts.fill(documents.add(group, result), group.source + 1);
    columns.add(group.documents);
    keep(group, result);
  }

  await checkpoint(job, { stage: 'Indexing words' });
  const codes = tally.ranked.map(({ code }) => code);
  const languages = await Promise.all(codes.map((code) => loadLanguage(host, code)));
  const packed = { tokens: tokens.build(), documents: documents.build(codes) };
  const index = {
    ...vocabulary.build(languages),
    ...packed,
    language: codes.at(0) ?? DEFAULT_LANGUAGE,
    languages: tally.ranked,
    columns: columns.build(),
    passages: { starts: findPassageStarts(packed.documents.starts, packed.tokens.boundaries) },
    sourceStarts,
  };
  return { index, languages };
}

/** Adds the tags that need no context. */
function completeTags({ forms, documents, tokens }: CorpusIndex, languages: readonly Language[]): void {
  const tags = forms.texts.map((text, form) => languages[forms.languages[form]].tagOf?.(text) ?? Tag.unknown);
  const isTagged = languages.map(({ code }) => languageModule(code).loadTagger !== undefined);
  documents.languages.forEach((language, document) => {
    if (isTagged[language]) return;
    for (let token = documents.starts[document]; token < documents.starts[document + 1]; token++)
      tokens.tags[token] = tags[tokens.forms[token]];
  });
}
