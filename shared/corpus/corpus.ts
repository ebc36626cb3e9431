import { rowLength } from '../arrays/rows';
import { cached } from '../cached';
import { titled } from '../document';
import type { Host } from '../host';
import type { Job } from '../job';
import { detectLanguage } from '../text/detect-language';
import type { Language } from '../text/language';
import { loadLanguage } from '../text/load-language';
import { UserError } from '../user-error';
import type { CorpusIndex } from './corpus-index';
import type { CorpusRef } from './corpus-ref';
import { buildIndex } from './indexing/build-index';

/** An index that is open for questions. */
export interface Corpus extends CorpusIndex {
  /** Stands for the corpus in the cache keys of all that is derived from it. */
  id: string;
  rules: Language;
  wordOfKey: ReadonlyMap<string, number>;
}

const SAMPLE_CHARACTERS = 20_000;
const SAMPLE_CHARACTERS_PER_DOCUMENT = 4_000;

export async function openCorpus(host: Host, ref: CorpusRef, job: Job): Promise<Corpus> {
  const code = ref.language ?? (await cached(host, ['language', ref.sources], () => detect(host, ref.sources)));
  const rules = await loadLanguage(host, code);
  const key = ['index', ref.sources, code, ref.titles];
  const index = await cached(host, key, () =>
    buildIndex(ref.titles ? withTitles(host) : host, ref.sources, { language: rules, tagged: true }, job),
  );
  if (index.wordCount === 0) throw wordless(host, ref, 'The corpus');
  const wordOfKey = new Map<string, number>();
  index.words.keys.forEach((wordKey, word) => wordOfKey.set(wordKey, word));
  return { ...index, id: host.digest(JSON.stringify(key)), rules, wordOfKey };
}

export function wordless(host: Host, { sources }: CorpusRef, subject: string): UserError {
  const names = sources.flatMap((id) => host.sourceName?.(id) ?? []).join(', ');
  return new UserError(names ? `${names}: holds no words.` : `${subject} is empty: its documents hold no words.`);
}

function withTitles(host: Host): Host {
  async function* readSource(id: string) {
    for await (const document of host.readSource(id)) {
      yield { ...document, text: titled(document) };
    }
  }
  return { ...host, readSource };
}

async function detect(host: Host, sources: readonly string[]): Promise<string> {
  let sample = '';
  for await (const { text } of host.readSource(sources[0])) {
    sample += `${text.slice(0, SAMPLE_CHARACTERS_PER_DOCUMENT)}\n`;
    if (sample.length >= SAMPLE_CHARACTERS) break;
  }
  return detectLanguage(sample);
}

export const countOf = (corpus: CorpusIndex, word: number): number => rowLength(corpus.words.postings, word);
