import { sort } from 'd3-array';
import { derive, type TextContext } from '../corpus/derive';
import type { Hits } from '../matcher/hits';
import type { MatchEntry } from '../matcher/match-entry';
import type { Embedder } from '../vectors/embedder';
import { addScaled, meanOf, normalise } from '../vectors/vector-table';
import { categoriesIn } from './categories';
import { asWords, BLOCK, blockVectors, contrasting, projector, sampleBlocks, type MeaningContext } from './meaning';

/** What is usual in a corpus is judged from about so many tokens. */
const SAMPLE_TOKENS = 30_000;
/** A category is stood for by its terms with the most hits. */
const PROTOTYPE_TERMS = 500;

/** How far each document from `from` up to `end` leans to each category. */
export async function leaningsOf(
  context: MeaningContext,
  embedder: Embedder,
  { entries, automatic }: { entries: MatchEntry[]; automatic: string[] },
  hits: Hits,
  from: number,
  end: number,
) {
  const { vectors } = context;
  const { sample, project } = await derive(
    context,
    ['projector', embedder.kind, vectors, entries, automatic],
    async (own) => {
      const blocks = await sampleBlocks({ ...own, vectors }, embedder, SAMPLE_TOKENS);
      const directions = await directionsOf(own, embedder, entries, new Set(automatic), hits);
      return { sample: blocks, project: projector(directions, [...blocks.values()].flat()) };
    },
  );
  const of = (context.corpus.documents.starts.length - 1) / BLOCK;
  const leanings: number[][] = [];
  for (let block = Math.floor(from / BLOCK); block * BLOCK < end; block++) {
    const own = sample.get(block) ?? (await blockVectors(context, embedder, block, { done: block, of }));
    leanings.push(...own.slice(Math.max(0, from - block * BLOCK), end - block * BLOCK).map(project));
  }
  return leanings;
}

/** The terms that a person chose count as much as all of a category's terms together. */
async function directionsOf(
  { job }: TextContext,
  embedder: Embedder,
  entries: readonly MatchEntry[],
  automatic: Set<string>,
  { matches }: Hits,
) {
  const { names, ofEntry } = categoriesIn(entries);
  const uses = new Uint32Array(entries.length);
  for (let match = 0; match < matches.count; match++) uses[matches.at(match).entry]++;
  const order = sort(
    entries.keys(),
    (entry) => Number(automatic.has(entries[entry].term)),
    (entry) => -uses[entry],
  );
  const all: Float32Array[] = [];
  const chosen: Float32Array[] = [];
  for (const category of names.keys()) {
    const terms = order
      .filter((entry) => ofEntry[entry].includes(category))
      .slice(0, PROTOTYPE_TERMS)
      .map((entry) => entries[entry].term);
    const own = await embedder.embed(terms.map(asWords), job);
    const persons = own.filter((_, i) => !automatic.has(terms[i]));
    all.push(normalise(meanOf(own, embedder.dimensions)));
    chosen.push(normalise(meanOf(persons.length > 0 ? persons : own, embedder.dimensions)));
  }
  const directions = contrasting(all);
  contrasting(chosen).forEach((direction, i) => addScaled(directions[i], direction, 1));
  return directions;
}
