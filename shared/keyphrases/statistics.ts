/** The figures by which the Arabic BiLSTM paper describes a dataset, in its Tables 1 and 2. */
import { max, mean, median, min, sum } from 'd3-array';
import type { Context } from '../corpus/derive';
import { checkpoint } from '../job';
import { isLexical } from '../text/tokenize';
import { UserError } from '../user-error';
import { exampleOf, goldOfSources } from './examples';
import type { KeyphraseRequest } from './requests';

const DOCUMENTS_PER_TURN = 2000;

export interface Figure {
  name: string;
  value: number;
}

function spread(name: string, values: Uint32Array): Figure[] {
  const measures = { maximum: max(values), minimum: min(values), mean: mean(values), median: median(values) };
  return Object.entries(measures).map(([measure, value = 0]) => ({ name: `${name}, ${measure}`, value }));
}

/** Of the documents that have keyphrases. One is present if its words stand together in the title or text. */
export async function datasetStatistics(
  { corpus, host, job }: Context,
  request: KeyphraseRequest<'datasetStatistics'>,
): Promise<Figure[]> {
  const gold = request.gold ?? (await goldOfSources(host, request.corpus.sources));
  if (gold.length === 0) throw new UserError('No document has keyphrases to count.');
  const { documents, tokens, words } = corpus;
  const [sizes, totals, present] = [0, 1, 2].map(() => new Uint32Array(gold.length));
  const used = new Uint8Array(words.keys.length);
  for (const [i, each] of gold.entries()) {
    if (i % DOCUMENTS_PER_TURN === 0) await checkpoint(job, { stage: 'Counting', fraction: i / gold.length });
    for (const word of tokens.words.subarray(documents.starts[each.document], documents.starts[each.document + 1])) {
      if (!isLexical(words.kinds[word])) continue;
      sizes[i]++;
      used[word] = 1;
    }
    const { keyphrases, total } = exampleOf(corpus, each);
    [totals[i], present[i]] = [total, keyphrases.length];
  }
  const all = sum(totals);
  const found = sum(present);
  return [
    { name: 'Documents', value: gold.length },
    { name: 'Words', value: sum(sizes) },
    { name: 'Vocabulary', value: sum(used) },
    { name: 'Keyphrases', value: all },
    { name: 'Present keyphrases', value: found },
    { name: 'Absent keyphrases', value: all - found },
    { name: 'Present, %', value: (100 * found) / all },
    { name: 'Absent, %', value: (100 * (all - found)) / all },
    ...spread('Words per document', sizes),
    ...spread('Keyphrases per document', totals),
    ...spread('Present keyphrases per document', present),
  ];
}
