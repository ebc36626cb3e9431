/**
 * Letter statistics are slow, and say little about one post. So they only name the languages of a collection, each from
 * the documents that the same stop list fits best. Stop words then say which of those a document is in.
 */
import { greatest, group, sum } from 'd3-array';
import { fold } from './fold';
import { LANGUAGES } from './languages';
import { DEFAULT_LANGUAGE, languageModule } from './load-language';
import { scriptOf, usualScript } from './scripts';

/** franc reads 2,048 characters, which is about this many words. */
const SAMPLE_WORDS = 350;
/** Letter statistics say little about fewer characters than this, where many languages share the script. */
const MIN_LATIN_LENGTH = 100;
/** Slang misleads letter statistics, but running text in other languages has well below this share of English stop words. */
const DEFAULT_STOP_SHARE = 0.3;
/** A stop list fits a document if it holds this many of its words, and this share. */
const FITTING_WORDS = 4;
const FITTING_SHARE = 0.25;
/** To part from the collection's main language, a document needs this lead in stop words, and in standard deviations. */
const LEAD = 3;
const LEAD_DEVIATIONS = 1.5;
const ALIASES: Partial<Record<string, string>> = { nb: 'no', nn: 'no', fil: 'tl' };
const DEFAULT = LANGUAGES.indexOf(DEFAULT_LANGUAGE);

/** Stands for the language of documents that are too few and too short to tell. */
export const UNDECIDED = 'und';

interface Reading {
  document: number;
  script: string;
  /** Its words in that script, and how many of them are on each stop list of `LANGUAGES`. */
  words: number[];
  hits: Uint32Array;
}

const NO_LISTS: readonly number[] = [];
let listsByWord: Promise<Map<string, number[]>> | undefined;

async function loadLists(): Promise<Map<string, number[]>> {
  const lists = new Map<string, number[]>();
  for (const [language, code] of LANGUAGES.entries()) {
    const script = usualScript(code);
    for (const word of await languageModule(code).loadStopWords()) {
      // Some lists hold the whole alphabet, or English words, which formulas and quotations would vote for.
      if (script === 'Latn' ? word.length === 1 && language !== DEFAULT : /^[a-z]/.test(word)) continue;
      lists.set(word, [...(lists.get(word) ?? []), language]);
    }
  }
  return lists;
}

/** The ISO 639-1 code of each document, given as its tokens' places in `forms`. A form that is no word is empty. */
export async function detectLanguages(documents: readonly Uint32Array[], forms: readonly string[]): Promise<string[]> {
  const lists = await (listsByWord ??= loadLists());
  const folded = forms.map(fold);
  const scripts = folded.map(scriptOf);
  const listsOfForm = folded.map((word) => lists.get(word) ?? NO_LISTS);
  const allHits = new Uint32Array(documents.length * LANGUAGES.length);

  const readings = documents.map((tokens, document): Reading => {
    let words: number[] = [];
    for (const form of tokens) if (scripts[form]) words.push(form);
    if (words.some((form) => scripts[form] !== scripts[words[0]]))
      words = greatest(group(words, (form) => scripts[form]).values(), ({ length }) => length) ?? [];
    const script = words.length > 0 ? scripts[words[0]] : '';
    const hits = allHits.subarray(document * LANGUAGES.length, (document + 1) * LANGUAGES.length);
    for (const form of words) for (const language of listsOfForm[form]) hits[language]++;
    return { document, script, words, hits };
  });

  const codes = documents.map(() => UNDECIDED);
  for (const [script, own] of group(readings, (reading) => reading.script)) {
    const languages = script ? await languagesAmong(own, forms) : [];
    if (languages.length === 0) continue;
    for (const { document, hits } of own) codes[document] = LANGUAGES[choose(languages, hits)];
  }
  return codes;
}

const wordsIn = (readings: readonly Reading[]) => sum(readings, ({ words }) => words.length);
const hitsIn = (readings: readonly Reading[], language: number) => sum(readings, ({ hits }) => hits[language]);

function fittingList({ words, hits }: Reading): number | undefined {
  let best = DEFAULT;
  for (let language = 0; language < hits.length; language++) if (hits[language] > hits[best]) best = language;
  return hits[best] >= Math.max(FITTING_WORDS, FITTING_SHARE * words.length) ? best : undefined;
}

/** The languages of documents in one script, the main one first. */
async function languagesAmong(readings: readonly Reading[], forms: readonly string[]): Promise<number[]> {
  const sizes = new Map<number, number>();
  for (const [list, own] of group(readings, fittingList)) {
    if (list === undefined) continue;
    const language = list === DEFAULT ? list : await languageOf(own, forms);
    // The two kinds of evidence must agree, though a kindred language may have the longer list.
    if (language === undefined || 2 * hitsIn(own, language) < hitsIn(own, list)) continue;
    sizes.set(language, (sizes.get(language) ?? 0) + wordsIn(own));
  }
  const found = [...sizes].sort((a, b) => b[1] - a[1]).map(([language]) => language);
  const main = 2 * sum(sizes.values()) > wordsIn(readings) ? found[0] : await languageOf(readings, forms);
  return main === undefined ? found : [...new Set([main, ...found])];
}

async function languageOf(readings: readonly Reading[], forms: readonly string[]): Promise<number | undefined> {
  const total = wordsIn(readings);
  const step = Math.ceil(total / SAMPLE_WORDS);
  const words = readings.flatMap((reading) => reading.words).filter((_, i) => i % step === 0);
  const sample = words.map((form) => forms[form]).join(' ');
  if (sample.length < MIN_LATIN_LENGTH && readings[0].script === 'Latn') return undefined;
  if (hitsIn(readings, DEFAULT) >= DEFAULT_STOP_SHARE * total) return DEFAULT;
  const { francAll } = await import('franc');
  return francAll(sample, { minLength: 1 })
    .map(([code]) => Intl.getCanonicalLocales(code)[0])
    .map((code) => LANGUAGES.indexOf(ALIASES[code] ?? code))
    .find((language) => language >= 0);
}

function choose([main, ...others]: readonly number[], hits: Uint32Array): number {
  const best = greatest(others, (language) => hits[language]) ?? main;
  const needed = Math.max(LEAD, LEAD_DEVIATIONS * Math.sqrt(hits[best] + hits[main]));
  return hits[best] - hits[main] >= needed ? best : main;
}
