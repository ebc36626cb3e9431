import { row, rowLength } from '../arrays/rows';
import { countOf, type Corpus } from '../corpus/corpus';
import { Boundary } from '../text/boundaries';
import { Tag } from '../text/tags';
import { Kind } from '../text/tokenize';
import { goesOn, type Runs } from './runs';
import type { WordSigns } from './word-signs';

/** A common run's shares are estimated from this many of its uses. */
const SAMPLE_SIZE = 40;
const USE_SIGNS = 19;
const ACRONYM = /^\p{Lu}.*\p{Lu}/u;
/** So many of the signs of use come first and need a tagger. */
const TAGGED_SIGNS = 7;
/** Being longer still says nothing more. */
const LONG = 5;

/** Prepares to describe a run by numbers: its words, how it stands in the text, and how it sits in longer runs. */
export function describer(corpus: Corpus, runs: Runs, { columns }: WordSigns): (run: number) => Float32Array {
  const { tokens, words, forms } = corpus;
  const { tags, boundaries } = tokens;
  const isContent = (token: number) => words.isContent[tokens.words[token]] === 1;
  const isWord = (token: number) => words.kinds[tokens.words[token]] === Kind.word;
  const isNominal = (token: number) => tags[token] === Tag.noun || tags[token] === Tag.adjective;
  const isAcronym = forms.texts.map((text) => ACRONYM.test(text));
  const nesting = nestingOf(runs);
  const nounCues = cuesOfNouns(corpus);

  function useSigns(places: Uint32Array, length: number): number[] {
    const sums = new Array<number>(USE_SIGNS).fill(0);
    let seen = 0;
    for (let i = 0, step = Math.ceil(places.length / SAMPLE_SIZE); i < places.length; i += step, seen++) {
      const first = places[i];
      const next = first + length;
      const before = goesOn(corpus, first) && isWord(first - 1) && isContent(first - 1);
      const after = goesOn(corpus, next) && isContent(next);
      let nominal = 0;
      for (let token = first; token < next; token++) nominal += Number(isNominal(token));
      const signs = [
        tags[next - 1] === Tag.noun,
        tags[next - 1] === Tag.adjective,
        tags[first] === Tag.noun,
        tags[first] === Tag.adjective,
        nominal === length,
        before && isNominal(first - 1),
        after && tags[next] === Tag.noun,
        before,
        after,
        !before && !after,
        boundaries[first] === Boundary.hyphen || boundaries[next] === Boundary.hyphen,
        length > 1 && boundaries[first + 1] === Boundary.hyphen,
        length > 1 && boundaries[next - 1] === Boundary.hyphen,
        !goesOn(corpus, next),
        boundaries[first] >= Boundary.sentence,
        forms.texts[tokens.forms[next]] === '(',
        isAcronym[tokens.forms[first]],
        goesOn(corpus, first) ? nounCues[tokens.words[first - 1]] : 0,
        goesOn(corpus, next) && !after,
      ];
      for (let sign = 0; sign < USE_SIGNS; sign++) sums[sign] += Number(signs[sign]);
    }
    const shares = sums.map((sum) => sum / seen);
    return corpus.rules.hasFullTags && tags[places[0]] !== Tag.unknown
      ? [...shares, 1]
      : [...shares.fill(0, 0, TAGGED_SIGNS), 0];
  }

  return (run) => {
    const own = row(runs.words, run);
    const places = row(runs.places, run);
    const first = own[0];
    const last = own[own.length - 1];
    const content = own.filter((word) => words.isContent[word]);
    const uses = places.length;
    const values = [
      Math.min(own.length, LONG),
      Number(own.length === 2),
      Number(own.length > content.length),
      Number(uses === runs.unit),
      Math.log(uses / runs.unit),
      Math.log(uses / countOf(corpus, first)),
      Math.log(uses / countOf(corpus, last)),
      Math.log1p(nesting.longer[run] / runs.unit),
      uses > 1 ? nesting.mostInLonger[run] / uses : 0,
      Math.log1p(nesting.prefixUses[run] / runs.unit),
      Math.log1p(nesting.suffixUses[run] / runs.unit),
      ...useSigns(places, own.length),
    ];
    for (const column of columns) {
      let sum = 0;
      let least = column[first];
      for (const word of content) {
        sum += column[word];
        least = Math.min(least, column[word]);
      }
      values.push(column[first], column[last], least, sum / (content.length || 1));
    }
    return new Float32Array(values);
  };
}

/** How each run stands to those that are one word longer or shorter, which is what C-value weighs. */
function nestingOf({ words, places, counts }: Runs) {
  const runOf = new Map(Array.from(counts, (_, run) => [row(words, run).join(), run]));
  const [longer, mostInLonger, prefixUses, suffixUses] = Array.from({ length: 4 }, () => counts.map(() => 0));
  for (let run = 0; run < counts.length; run++) {
    const own = row(words, run);
    const uses = rowLength(places, run);
    const note = (part: Uint32Array, partUses: Uint32Array) => {
      const shorter = runOf.get(part.join());
      if (shorter === undefined) return;
      longer[shorter]++;
      mostInLonger[shorter] = Math.max(mostInLonger[shorter], uses);
      partUses[run] = rowLength(places, shorter);
    };
    note(own.subarray(0, -1), prefixUses);
    note(own.subarray(1), suffixUses);
  }
  return { longer, mostInLonger, prefixUses, suffixUses };
}

/** How often each stop word has a content word after it. Articles nearly always do, which stands in for a tagger. */
function cuesOfNouns({ tokens, words }: Corpus): Float64Array {
  return Float64Array.from(words.isContent, (isContent, word) => {
    if (isContent || words.kinds[word] !== Kind.word) return 0;
    const places = row(words.postings, word);
    return places.filter((place) => words.isContent[tokens.words[place + 1]]).length / (places.length + 1);
  });
}
