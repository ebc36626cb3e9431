/**
 * Letter statistics are slow, and say little about one post. So they only name the languages of a collection, each from
 * the documents that the same stop list fits best. Stop words then say which of those a document is in.
 */
import { sum } from 'd3-array';
import { commonest } from '../arrays/commonest';
import { grown } from '../arrays/grown';
import { Interner } from '../arrays/interner';
import { RowsBuilder, transpose, type Rows } from '../arrays/rows';
import { fold } from './fold';
import { LANGUAGES } from './languages';
import { DEFAULT_LANGUAGE, languageModule } from './load-language';
import { scriptOf, usualScript } from './scripts';
import { Kind } from './tokenize';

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

interface Reading {
  document: number;
  script: number;
  /** How many words it has in that script, and where its count for each stop list of `LANGUAGES` starts in `hits`. */
  words: number;
  at: number;
  /** The list that fits it, or -1. */
  list: number;
}

/** The documents of one batch that are in one script. */
interface Collection {
  hits: Uint32Array;
  wordsOf: (reading: Reading) => string[];
  isLatin: boolean;
}

/** The stop lists that hold each word, as a row of `lists`. Row 0 is for the words of none. */
interface StopLists {
  rowOfWord: Map<string, number>;
  lists: Rows;
}

let stopLists: Promise<StopLists> | undefined;

async function loadLists(): Promise<StopLists> {
  const words = new Interner();
  words.id('');
  const byLanguage = new RowsBuilder();
  for (const [language, code] of LANGUAGES.entries()) {
    const script = usualScript(code);
    for (const word of await languageModule(code).loadStopWords()) {
      // Some lists hold the whole alphabet, or English words, which formulas and quotations would vote for.
      if (script === 'Latn' ? word.length === 1 && language !== DEFAULT : /^[a-z]/.test(word)) continue;
      byLanguage.add(words.id(word));
    }
    byLanguage.endRow();
  }
  return { rowOfWord: words.ids, lists: transpose(byLanguage.build(), words.strings.length) };
}

/** Tells the languages of documents that are given as the places of their tokens among some spellings. */
export class LanguageDetector {
  readonly #scripts = new Interner();
  /** By spelling: its place in `#scripts` in the lowest byte, and its row of stop lists above. What is no word has 0. */
  #facts = new Uint32Array();
  #known = 0;

  constructor(private readonly spellings: { texts: readonly string[]; kinds: readonly number[] }) {
    this.#scripts.id('');
  }

  /** The ISO 639-1 code of each document, unless they are too few and too short to tell. */
  async detect(tokens: Uint32Array, starts: Uint32Array): Promise<(string | undefined)[]> {
    const { rowOfWord, lists } = await (stopLists ??= loadLists());
    this.#learnSpellings(rowOfWord);
    const facts = this.#facts;
    const hits = new Uint32Array((starts.length - 1) * LANGUAGES.length);
    const readings = readDocuments(tokens, starts, facts, lists, hits);
    const wordsOf = ({ document, script }: Reading) =>
      Array.from(tokens.subarray(starts[document], starts[document + 1]))
        .filter((spelling) => (facts[spelling] & 0xff) === script)
        .map((spelling) => this.spellings.texts[spelling]);

    const codes = new Array<string | undefined>(readings.length).fill(undefined);
    for (const [script, own] of grouped(readings, (reading) => reading.script)) {
      const isLatin = this.#scripts.strings[script] === 'Latn';
      const languages = script ? await languagesAmong({ hits, wordsOf, isLatin }, own) : [];
      if (languages.length > 0)
        for (const { document, at } of own) codes[document] = LANGUAGES[choose(languages, hits, at)];
    }
    return codes;
  }

  #learnSpellings(rowOfWord: StopLists['rowOfWord']): void {
    const { texts, kinds } = this.spellings;
    if (texts.length > this.#facts.length) this.#facts = grown(this.#facts, texts.length);
    for (; this.#known < texts.length; this.#known++) {
      if (kinds[this.#known] !== Kind.word) continue;
      const word = fold(texts[this.#known]);
      this.#facts[this.#known] = this.#scripts.id(scriptOf(word)) | ((rowOfWord.get(word) ?? 0) << 8);
    }
  }
}

/** Counts each document's words in its main script, and adds those on each stop list to `hits`. */
function readDocuments(tokens: Uint32Array, starts: Uint32Array, facts: Uint32Array, lists: Rows, hits: Uint32Array) {
  const { offsets, values } = lists;
  const readings: Reading[] = [];
  for (let document = 0; document + 1 < starts.length; document++) {
    const end = starts[document + 1];
    const script = mainScript(tokens, starts[document], end, facts);
    const at = document * LANGUAGES.length;
    let words = 0;
    let best = DEFAULT;
    let most = 0;
    for (let token = starts[document]; script !== 0 && token < end; token++) {
      const fact = facts[tokens[token]];
      if ((fact & 0xff) !== script) continue;
      words++;
      for (let i = offsets[fact >>> 8], last = offsets[(fact >>> 8) + 1]; i < last; i++) {
        const count = ++hits[at + values[i]];
        if (count < most || (count === most && values[i] > best)) continue;
        most = count;
        best = values[i];
      }
    }
    const fits = most >= Math.max(FITTING_WORDS, FITTING_SHARE * words);
    readings.push({ document, script, words, at, list: !fits ? -1 : hits[at + DEFAULT] === most ? DEFAULT : best });
  }
  return readings;
}

function mainScript(tokens: Uint32Array, first: number, end: number, facts: Uint32Array): number {
  let seen = 0;
  for (let token = first; token < end; token++) seen |= 1 << (facts[tokens[token]] & 0xff);
  seen &= ~1;
  const isMixed = (seen & (seen - 1)) !== 0;
  if (!isMixed) return Math.max(0, 31 - Math.clz32(seen));
  return (
    commonest(
      tokens
        .slice(first, end)
        .map((spelling) => facts[spelling] & 0xff)
        .filter(Boolean),
    ) ?? 0
  );
}

/** d3's `group` takes several times as long, and this runs for every document. */
function grouped<Key>(readings: readonly Reading[], keyOf: (reading: Reading) => Key): Map<Key, Reading[]> {
  const groups = new Map<Key, Reading[]>();
  for (const reading of readings) {
    const key = keyOf(reading);
    if (!groups.get(key)?.push(reading)) groups.set(key, [reading]);
  }
  return groups;
}

const wordsIn = (readings: readonly Reading[]) => readings.reduce((total, { words }) => total + words, 0);
const hitsIn = (hits: Uint32Array, readings: readonly Reading[], language: number) =>
  readings.reduce((total, { at }) => total + hits[at + language], 0);

/** The languages of documents in one script, the main one first. */
async function languagesAmong(collection: Collection, readings: readonly Reading[]): Promise<number[]> {
  const { hits } = collection;
  const sizes = new Map<number, number>();
  const groups = [...grouped(readings, ({ list }) => list)].filter(([list]) => list >= 0);
  const [largest] = groups.sort((a, b) => b[1].length - a[1].length);
  for (const [list, own] of groups) {
    // A few documents that happen to fit another list, and would not part from the most, are not worth the statistics.
    const rivals = [largest[0], list];
    if (own !== largest[1] && !own.some(({ at }) => choose(rivals, hits, at) === list)) continue;
    const language = list === DEFAULT ? list : await languageOf(collection, own);
    // The two kinds of evidence must agree, though a kindred language may have the longer list.
    if (language === undefined || 2 * hitsIn(hits, own, language) < hitsIn(hits, own, list)) continue;
    sizes.set(language, (sizes.get(language) ?? 0) + wordsIn(own));
  }
  const found = [...sizes].sort((a, b) => b[1] - a[1]).map(([language]) => language);
  const main = 2 * sum(sizes.values()) > wordsIn(readings) ? found[0] : await languageOf(collection, readings);
  return main === undefined ? found : [...new Set([main, ...found])];
}

async function languageOf(
  { hits, wordsOf, isLatin }: Collection,
  readings: readonly Reading[],
): Promise<number | undefined> {
  const total = wordsIn(readings);
  const isEnglish = hitsIn(hits, readings, DEFAULT) >= DEFAULT_STOP_SHARE * total;
  if (isEnglish && total > MIN_LATIN_LENGTH) return DEFAULT;
  const step = Math.ceil(total / SAMPLE_WORDS);
  const sample = readings
    .flatMap(wordsOf)
    .filter((_, i) => i % step === 0)
    .join(' ');
  if (sample.length < MIN_LATIN_LENGTH && isLatin) return undefined;
  if (isEnglish) return DEFAULT;
  const { francAll } = await import('franc');
  for (const [long] of francAll(sample, { minLength: 1 })) {
    const [code] = Intl.getCanonicalLocales(long);
    const language = LANGUAGES.indexOf(ALIASES[code] ?? code);
    if (language >= 0) return language;
  }
  return undefined;
}

/** `languages` has the main one first. */
function choose(languages: readonly number[], hits: Uint32Array, at: number): number {
  const main = languages[0];
  let best = main;
  for (let i = 1; i < languages.length; i++) if (hits[at + languages[i]] > hits[at + best]) best = languages[i];
  const needed = Math.max(LEAD, LEAD_DEVIATIONS * Math.sqrt(hits[at + best] + hits[at + main]));
  return hits[at + best] - hits[at + main] >= needed ? best : main;
}
