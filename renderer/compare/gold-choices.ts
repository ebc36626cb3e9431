import type { Judgements } from '#shared/evaluation/supplement';
import { foldLexicon, spellingsWith } from '#shared/lexicon/editing/fold';
import type { Records } from '#shared/storage/project-records';
import { read } from '../db/database';
import type { CallOptions } from '../engine';
import { listGoldSets } from '../gold/list-gold-sets';
import { useKeyphraseGold } from '../keyphrases/gold-store';
import { counted } from '../ui/counts';

interface GoldChoice extends Judgements {
  id: string;
  name: string;
  group: 'Studies' | 'Imported lists' | 'Lexicons' | 'Keyphrases';
}

export const sizeOf = ({ gold, documents }: Judgements): string =>
  documents ? counted(documents.length, 'document') : counted(gold.length, 'gold term');

/** The most independent of any method come first. */
export async function termGoldSets(
  studies: Records['studies'][],
  imports: Records['comparisonImports'][],
  lexicons: Records['lexicons'][],
): Promise<GoldChoice[]> {
  const rated = await listGoldSets(studies.filter(({ documents }) => documents.length === 0));
  const curated = await Promise.all(lexicons.map(lexiconGoldSet));
  return [
    ...rated.map((set): GoldChoice => ({ ...set, documents: undefined, group: 'Studies' })),
    ...imports.flatMap((each): GoldChoice[] => (each.kind === 'gold' ? [{ ...each, group: 'Imported lists' }] : [])),
    ...curated.flat(),
  ];
}

/** None until something is accepted or rejected. */
async function lexiconGoldSet({ id, name }: Records['lexicons']): Promise<GoldChoice[]> {
  const state = foldLexicon(await read('lexiconEvents', id));
  const rated = spellingsWith(state, 'accepted', 'rejected');
  const gold = spellingsWith(state, 'seed', 'accepted');
  return rated.length > 0 ? [{ id, name, gold, rated, group: 'Lexicons' }] : [];
}

export async function keyphraseGoldSets(options: CallOptions): Promise<GoldChoice[]> {
  const sets = await useKeyphraseGold().listJudged(options);
  return sets.map(({ id, name, gold }) => ({ id, name, gold: [], documents: gold, group: 'Keyphrases' }));
}
