import type { Status } from '#shared/lexicon/editing/events';
import { termsWith } from '#shared/lexicon/editing/fold';
import { newItem, poolRankings, type StudyCandidates } from '#shared/ratings/candidates';
import type { CategoryQuestion } from '#shared/ratings/sheet';
import { splitPastedList } from '#shared/text/typed-list';
import { UserError } from '#shared/user-error';
import { useCorpus } from '../../corpus/store';
import { useMethods } from '../../curation/methods-store';
import { useLexicon, useLexicons } from '../../curation/store';
import { call } from '../../engine';
import type { JobControls } from '../../ui/use-job';

/** What the study dialog asks about where the terms come from. */
export interface CandidateChoice {
  source: 'lexicon' | 'rankings' | 'list';
  statuses: Status[];
  methods: string[];
  top: number;
  pasted: string;
}

/** What it asks about a study of categories. These are as typed, and `size` is that of a sample. */
export interface Coding extends Pick<CategoryQuestion, 'unit' | 'several'> {
  categories: string;
  size: number;
}

/** The chosen terms, unless they are known only once the methods have run. */
export function listedTerms({ source, statuses, pasted }: CandidateChoice): string[] | undefined {
  if (source === 'rankings') return undefined;
  return source === 'list' ? splitPastedList(pasted) : termsWith(useLexicon().saved, ...statuses);
}

export async function gatherCandidates(choice: CandidateChoice, controls: JobControls): Promise<StudyCandidates> {
  const terms = listedTerms(choice);
  if (!terms) return rankCandidates(choice, controls);
  const lexicon = `The lexicon “${useLexicons().current?.name ?? ''}” (${choice.statuses.join(', ')})`;
  return { origin: choice.source === 'list' ? 'A pasted list' : lexicon, items: terms.map(newItem), documents: [] };
}

/** Methods rank from the seeds alone, so that the curator's decisions favour none of them. */
async function rankCandidates({ methods, top }: CandidateChoice, controls: JobControls): Promise<StudyCandidates> {
  const { contrasted } = useCorpus();
  const { seeds } = useLexicon();
  if (!contrasted) throw new UserError('A ranking needs a corpus.');
  const rankings = [];
  for (const method of methods) {
    const options = useMethods().optionsOf('lexicon', method);
    const { suggestions } = await call('expand', { ...contrasted, seeds, method, options, limit: top }, controls);
    rankings.push({ method, terms: suggestions.map(({ term }) => term) });
  }
  const kind = methods.length > 1 ? 'The pooled top' : 'The top';
  return {
    origin: `${kind} ${top} of ${methods.join(', ')}, from the seeds ${seeds.join(', ')}`,
    items: poolRankings(rankings),
    documents: [],
  };
}

/** A random sample of the corpus's documents, or of the lexicon's hits in it. Its origin names the random seed. */
export function drawSample(unit: 'hit' | 'document', size: number, controls: JobControls): Promise<StudyCandidates> {
  const { corpus } = useCorpus();
  if (!corpus) throw new UserError('A sample needs a corpus.');
  const sample = { corpus, size, seed: Math.floor(Math.random() * 1e6) };
  return unit === 'hit'
    ? call('sampleStudyHits', { ...sample, entries: useLexicon().toMatch }, controls)
    : call('sampleStudyDocuments', sample, controls);
}
