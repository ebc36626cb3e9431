import { Interner } from '../../arrays/interner';
import { concatenate } from '../../arrays/concatenate';
import { detectLanguages, UNDECIDED } from '../../text/detect-language';
import { DEFAULT_LANGUAGE, GUEST_LANGUAGES, languageModule } from '../../text/load-language';
import { scriptOf, usualScript } from '../../text/scripts';
import { Kind } from '../../text/tokenize';
import { acronymFinder } from './acronyms';
import { readTokens, type ReadTokens } from './read-tokens';

/** The tokens of a few documents. A spelling that is read in several ways is a form for each. */
export interface AnalysedBatch extends Pick<ReadTokens, 'forms' | 'documentStarts'> {
  kinds: Uint8Array;
  /** Codes, and the place among them of each document's language and each word form's. */
  languages: string[];
  documentLanguages: Uint8Array;
  formLanguages: Uint8Array;
  /** The forms that are acronyms, though spelled like a stop word. */
  acronyms: number[];
  tokens: ReadTokens['tokens'] & { tags: Uint8Array };
}

export interface Batch {
  texts: string[];
  /** That of every document. Without it, each one's is detected. */
  language?: string;
  /** Tagging is most of the work. */
  tagged: boolean;
}

type Range = [first: number, end: number];

const moduleOf = (code: string) => languageModule(code === UNDECIDED ? DEFAULT_LANGUAGE : code);

export async function analyseBatch({ texts, language, tagged }: Batch): Promise<AnalysedBatch> {
  const read = readTokens(texts);
  const { forms, kinds, documentStarts, tokens } = read;
  const ranges = texts.map((_, i): Range => [documentStarts[i], documentStarts[i + 1]]);
  const codes = language
    ? texts.map(() => language)
    : await detectLanguages(
        ranges.map((range) => tokens.forms.subarray(...range)),
        forms.map((form, i) => (kinds[i] === Kind.word ? form : '')),
      );
  const languages = new Interner();
  const documentLanguages = Uint8Array.from(codes, (code) => languages.id(code));
  const tags = new Uint8Array(tokens.forms.length);
  const isAcronym = new Uint8Array(tokens.forms.length);
  for (const code of languages.strings) {
    const own = ranges.filter((_, i) => codes[i] === code);
    if (tagged) await addTags(read, own, code, tags);
    const { articles, loadStopWords } = moduleOf(code);
    if (!articles) continue;
    const acronymsIn = acronymFinder(read, new Set(articles), await loadStopWords());
    for (const range of own) for (const token of acronymsIn(...range)) isAcronym[token] = 1;
  }
  const readings = separateReadings(read, languages, documentLanguages, isAcronym);
  return {
    forms,
    kinds: Uint8Array.from(kinds),
    documentStarts,
    languages: languages.strings,
    documentLanguages,
    ...readings,
    tokens: { ...tokens, tags },
  };
}

async function addTags({ forms, kinds, tokens }: ReadTokens, ranges: Range[], code: string, tags: Uint8Array) {
  const tagger = await moduleOf(code).loadTagger?.();
  if (!tagger) return;
  const own = {
    forms: concatenate(
      Uint32Array,
      ranges.map((range) => tokens.forms.subarray(...range)),
    ),
    boundaries: concatenate(
      Uint8Array,
      ranges.map((range) => tokens.boundaries.subarray(...range)),
    ),
  };
  const found = tagger(own, forms, Uint8Array.from(kinds));
  let at = 0;
  for (const [first, end] of ranges) tags.set(found.subarray(at, (at += end - first)), first);
}

/** Gives each word form the reading of its first token, and adds a form for each other reading of it. */
function separateReadings(
  { forms, kinds, tokens, documentStarts }: ReadTokens,
  languages: Interner,
  documentLanguages: Uint8Array,
  isAcronym: Uint8Array,
) {
  const scripts = forms.map((form, i) => (kinds[i] <= Kind.hashtag ? scriptOf(form) : ''));
  const guests = scripts.map((script) => GUEST_LANGUAGES[script]);
  const usualScripts = languages.strings.map((code) => usualScript(moduleOf(code).code));
  /** By form: twice its language's place, and 1 more for an acronym. */
  const readings = forms.map(() => -1);
  const others = new Map<string, number>();
  documentLanguages.forEach((language, document) => {
    for (let token = documentStarts[document]; token < documentStarts[document + 1]; token++) {
      const form = tokens.forms[token];
      if (kinds[form] > Kind.hashtag) continue;
      const guest = scripts[form] === usualScripts[language] ? undefined : guests[form];
      const reading = 2 * (guest ? languages.id(guest) : language) + isAcronym[token];
      if (readings[form] < 0) readings[form] = reading;
      if (readings[form] === reading) continue;
      const key = `${form} ${reading}`;
      const other = others.get(key) ?? forms.push(forms[form]) - 1;
      others.set(key, other);
      kinds[other] = kinds[form];
      readings[other] = reading;
      tokens.forms[token] = other;
    }
  });
  return {
    formLanguages: Uint8Array.from(readings, (reading) => Math.max(0, reading) >> 1),
    acronyms: readings.flatMap((reading, form) => (reading % 2 === 1 ? [form] : [])),
  };
}

export const batchAnalysis = { name: 'analyseBatch', run: analyseBatch };
