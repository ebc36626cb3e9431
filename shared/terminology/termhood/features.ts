/** What the first round knows of a run: its counts and nesting, how it stands in the text, and its words. */
import { row, rowLength } from '../../arrays/rows';
import { countOf, type Corpus } from '../../corpus/corpus';
import type { Context } from '../../corpus/derive';
import type { InstalledModel } from '../../host';
import { checkpoint } from '../../job';
import { goesOn, isContentAt, isNumberAt, isStopWordAt } from '../../terms/spans';
import { Boundary } from '../../text/boundaries';
import { Tag } from '../../text/tags';
import { Kind } from '../../text/tokenize';
import type { WordSpace } from '../../vectors/word-vectors';
import type { RunFinder, Runs } from '../runs';
import { byRun, byUses, byVariety, byWords, firstWord, judgedBy, lastWord, sumOver } from './columns';
import type { Column, Judged } from './columns';
import { wasRead, type Reading } from './reading';
import { adjectivesFollow, bondColumns, classesRead, classesTagged, markColumns, type Tagger } from './tagger';
import { wordSigns } from './word-signs';

const ACRONYM = /^\p{Lu}.*\p{Lu}/u;
const CAPITALISED = /^\p{Lu}/u;
/** Being longer still says nothing more. */
const LONG = 5;
/** In tokens: a run's spread is counted over stretches of these sizes. */
const STRETCHES = [100, 2000];

export interface Described extends Judged {
  columns: Column[];
  /** Of words on their own: the model's vectors, or else the general ones. */
  space: WordSpace;
  reading?: Reading;
}

export interface ModelReading {
  model: InstalledModel;
  reading: Reading;
  tagger: Tagger;
}

export async function describe(
  context: Context,
  runs: Runs,
  runOf: RunFinder,
  read?: ModelReading,
): Promise<Described> {
  const { corpus, job } = context;
  const classes = read ? classesRead(corpus, read.reading, read.tagger) : classesTagged(corpus);
  const judged = {
    ...judgedBy(corpus, runs, read && ((token) => wasRead(read.reading, token))),
    isHeadFirst: read && adjectivesFollow(corpus, read.reading, classes),
  };
  const signs = await wordSigns(context, classes[0], read);
  const groups = [
    () => countColumns(judged, runOf),
    () => placeColumns(judged),
    () => spellingColumns(judged),
    () => classColumns(judged, classes),
    () => signs.columns.flatMap((column) => byWords(judged, column)),
    () =>
      read
        ? [...markColumns(judged, read.reading, read.tagger.marks), ...bondColumns(judged, read.reading)]
        : [byUses(judged, (first) => corpus.rules.hasFullTags === true && corpus.tokens.tags[first] !== Tag.unknown)],
  ];
  const columns: Column[] = [];
  for (const [i, group] of groups.entries()) {
    await checkpoint(job, { stage: 'Weighing terms', fraction: i / groups.length });
    columns.push(...group());
  }
  return { ...judged, columns, space: signs.space, reading: read?.reading };
}

/** With how each run stands to those that are one word longer or shorter, which is what C-value weighs. */
function countColumns(judged: Judged, runOf: RunFinder): Column[] {
  const { corpus, runs } = judged;
  const { unit, words } = runs;
  const uses = (run: number) => rowLength(runs.places, run);
  const [longer, mostInLonger, prefixUses, suffixUses] = Array.from({ length: 4 }, () => runs.counts.map(() => 0));
  function note(run: number, shorter: number | undefined, partUses: Uint32Array): void {
    if (shorter === undefined) return;
    longer[shorter]++;
    mostInLonger[shorter] = Math.max(mostInLonger[shorter], uses(run));
    partUses[run] = uses(shorter);
  }
  for (let run = 0; run < runs.counts.length; run++) {
    note(run, runOf(words.values, words.offsets[run], words.offsets[run + 1] - 1), prefixUses);
    note(run, runOf(words.values, words.offsets[run] + 1, words.offsets[run + 1]), suffixUses);
  }
  return [
    byRun(judged, (run) => Math.min(rowLength(words, run), LONG)),
    byRun(judged, (run) => rowLength(words, run) === 2),
    byRun(judged, (run) => uses(run) === unit),
    byRun(judged, (run) => Math.log(uses(run) / unit)),
    byRun(judged, (run) => Math.log(uses(run) / countOf(corpus, firstWord(runs, run)))),
    byRun(judged, (run) => Math.log(uses(run) / countOf(corpus, lastWord(runs, run)))),
    byRun(judged, (run) => (uses(run) > 1 ? mostInLonger[run] / uses(run) : 0)),
    ...[longer, prefixUses, suffixUses].map((counts) => byRun(judged, (run) => Math.log1p(counts[run] / unit))),
    ...STRETCHES.map((size) => byVariety(judged, (first) => Math.floor(first / size))),
  ];
}

/** What stands before and after each run, and inside it. */
function placeColumns(judged: Judged): Column[] {
  const { corpus, uses } = judged;
  const { words, boundaries } = corpus.tokens;
  const isAfter = (next: number) => goesOn(corpus, next) && isContentAt(corpus, next);
  const isBefore = (first: number) => goesOn(corpus, first) && isContentAt(corpus, first - 1);
  const [followed, preceded] = habitsOfStopWords(corpus);
  const bracket = corpus.wordOfKey.get('(');
  const stopWords = (token: number) => Number(isStopWordAt(corpus, token));
  const oddness = (token: number) => stopWords(token) * (1 - followed[words[token]] * preceded[words[token]]);
  const free = [
    byUses(judged, (first) => !isBefore(first)),
    byUses(judged, (_, next) => !isAfter(next)),
    byUses(judged, (first, next) => !isBefore(first) && !isAfter(next)),
  ];
  return [
    ...free,
    ...free.map((shares) => byRun(judged, (run) => Math.log1p(shares[run] * rowLength(uses, run)))),
    byRun(judged, (run) => free[2][run] > 0),
    byVariety(judged, (first) => words[first - 1]),
    byVariety(judged, (_, next) => words[next]),
    byUses(judged, (first, next) => boundaries[first] === Boundary.hyphen || boundaries[next] === Boundary.hyphen),
    byUses(judged, (first, next) => next > first + 1 && boundaries[first + 1] === Boundary.hyphen),
    byUses(judged, (first, next) => next > first + 1 && boundaries[next - 1] === Boundary.hyphen),
    byUses(judged, (_, next) => !goesOn(corpus, next)),
    byUses(judged, (first) => boundaries[first] >= Boundary.sentence),
    byUses(judged, (_, next) => words[next] === bracket),
    byUses(judged, (first) => (goesOn(corpus, first) ? followed[words[first - 1]] : 0)),
    // Where the head comes first, a link such as "de" is how compounds are made.
    byUses(judged, (first, next) => sumOver(stopWords, first, next) > (judged.isHeadFirst ? 1 : 0)),
    byUses(judged, (first, next) => sumOver(oddness, first, next)),
  ];
}

function spellingColumns(judged: Judged): Column[] {
  const { corpus } = judged;
  const { tokens, forms } = corpus;
  const acronyms = Uint8Array.from(forms.texts, (text) => Number(ACRONYM.test(text)));
  const capitals = Uint8Array.from(forms.texts, (text) => Number(CAPITALISED.test(text)));
  const isTitled = (token: number) =>
    capitals[tokens.forms[token]] > acronyms[tokens.forms[token]] && tokens.boundaries[token] < Boundary.sentence;
  const small = (token: number) => Number(isContentAt(corpus, token) && !capitals[tokens.forms[token]]);
  const numbers = (token: number) => Number(isNumberAt(corpus, token));
  return [
    byUses(judged, (first) => acronyms[tokens.forms[first]]),
    byUses(judged, (_, next) => acronyms[tokens.forms[next - 1]]),
    byUses(judged, (_, next) => isTitled(next - 1)),
    byUses(judged, (first, next) => sumOver(small, first, next) === 0),
    byUses(
      judged,
      (first, next) =>
        sumOver(small, first, next) > 0 && sumOver((token) => Number(isTitled(token)), first + 1, next) > 0,
    ),
    byUses(judged, (first, next) => sumOver(numbers, first, next) > 0),
    byUses(judged, (first) => numbers(first - 1)),
    byUses(judged, (_, next) => numbers(next - 1)),
    byUses(judged, (_, next) => numbers(next)),
    byVariety(judged, (_, next) => tokens.forms[next - 1]),
  ];
}

function classColumns(judged: Judged, [noun, adjective, verb, adverb]: ((token: number) => number)[]): Column[] {
  const { corpus } = judged;
  const fromModifier = (pair: Column[]) => (judged.isHeadFirst ? pair.reverse() : pair);
  return [
    ...[noun, adjective, verb].flatMap((chance) => [
      ...fromModifier([byUses(judged, chance), byUses(judged, (_, next) => chance(next - 1))]),
      ...fromModifier([
        byUses(judged, (first) => (first > 0 && goesOn(corpus, first) ? chance(first - 1) : 0)),
        byUses(judged, (_, next) => (goesOn(corpus, next) ? chance(next) : 0)),
      ]),
    ]),
    byUses(judged, (first, next) => sumOver((token) => verb(token) + adverb(token), first, next)),
  ];
}

/**
 * How often each stop word has a content word after it, and before it. Articles nearly always have the first, and the
 * links of terms, such as "of" and "de", both. This stands in for a tagger.
 */
function habitsOfStopWords({ tokens, words }: Corpus): Float64Array[] {
  return [1, -1].map((side) =>
    Float64Array.from(words.isContent, (isContent, word) => {
      if (isContent || words.kinds[word] !== Kind.word) return 0;
      const places = row(words.postings, word);
      return (
        places.reduce((sum, place) => sum + (words.isContent[tokens.words[place + side]] || 0), 0) / (places.length + 1)
      );
    }),
  );
}
