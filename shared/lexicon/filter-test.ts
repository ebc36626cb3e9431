import { row } from '../arrays/rows';
import { documentLanguages } from '../corpus/corpus';
import type { CorpusIndex } from '../corpus/corpus-index';
import { derive, type Context } from '../corpus/derive';
import type { TrendOf } from '../terms/trends';
import { fold } from '../text/fold';
import { Tag, TAG_COUNT } from '../text/tags';
import { UserError } from '../user-error';
import type { SuggestionFilter } from './filter';
import type { RankedTerm } from './method';

export async function filterTest(
  context: Context,
  filter: SuggestionFilter,
  trendOf: TrendOf,
  countOf = ({ count }: RankedTerm) => count,
): Promise<(term: RankedTerm) => boolean> {
  const { minWords = 0, maxWords = Infinity, minCount = 0, maxCount = Infinity, partOfSpeech, rising } = filter;
  if (partOfSpeech && !documentLanguages(context.corpus).some(({ hasFullTags }) => hasFullTags)) {
    throw new UserError('Parts of speech are known only for an English corpus.');
  }
  const search = fold(filter.search?.trim() ?? '');
  const tags = partOfSpeech && (await derive(context, ['usual-tags'], ({ corpus }) => usualTags(corpus)));
  const hasCount = (count: number) => count >= minCount && count <= maxCount;
  return ({ words, text, count }) =>
    words.length >= minWords &&
    words.length <= maxWords &&
    (!tags || tags[words[words.length - 1]] === Tag[partOfSpeech]) &&
    (!search || fold(text).includes(search)) &&
    (!rising || trendOf(words) !== undefined) &&
    ((minCount === 0 && maxCount === Infinity) || hasCount(countOf({ words, text, count })));
}

function usualTags({ words, tokens }: CorpusIndex): Uint8Array {
  const counts = new Uint32Array(TAG_COUNT);
  return words.kinds.map((_, word) => {
    counts.fill(0);
    for (const token of row(words.postings, word)) counts[tokens.tags[token]]++;
    return counts.indexOf(Math.max(...counts));
  });
}
