import { useLocalStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import { chooseKeyphrases, chooseTerms, type ChosenTerm } from '#shared/graph/choose-terms';
import type { Layout, LayoutRequest } from '#shared/graph/layout';
import type { Point } from '#shared/graph/spread';
import { MAX_NODES, type Edge, type Relation } from '#shared/graph/term-graph';
import { spellingsWith, termsWith } from '#shared/lexicon/editing/fold';
import { UserError } from '#shared/user-error';
import { useCorpus } from '../corpus/store';
import { useMethods } from '../curation/methods-store';
import { useLexicon, useLexicons } from '../curation/store';
import { call } from '../engine';
import { counted } from '../ui/counts';
import { notify } from '../ui/notices';
import { useJob, type JobControls } from '../ui/use-job';

/** Lays a graph out on a thread of its own, and hands over each draft. Ends when it has settled, or is aborted. */
function runLayout(request: LayoutRequest, signal: AbortSignal, show: (layout: Layout) => void): Promise<void> {
  const worker = new Worker(new URL('./layout-worker.ts', import.meta.url), { type: 'module' });
  return new Promise<void>((resolve, reject) => {
    signal.addEventListener('abort', () => {
      resolve();
    });
    worker.addEventListener('error', ({ message }) => {
      reject(new Error(`The layout failed. ${message}`));
    });
    worker.addEventListener('message', ({ data }: MessageEvent<Layout>) => {
      show(data);
      if (data.settled) resolve();
    });
    worker.postMessage(request);
  }).finally(() => {
    worker.terminate();
  });
}

export interface GraphNode extends ChosenTerm, Point {
  count: number;
  /** Its disguised spellings in the corpus. */
  spellings: string[];
  community: number;
}

const NEIGHBOURS_ADDED = 8;

/** The graph on the screen. Decisions change how it looks, but not which terms it holds or where: that waits for `load`. */
export const useGraph = defineStore('graph', () => {
  const corpus = useCorpus();
  const lexicons = useLexicons();
  const lexicon = useLexicon();
  const job = useJob();
  const methods = useMethods();
  const relation = useLocalStorage<Relation>('graph relation', 'co-occurrence');
  const subject = shallowRef<'lexicon' | 'keyphrases'>('lexicon');
  const nodeCount = useLocalStorage('graph nodes', 80);
  const minStrength = shallowRef(0);
  const nodes = shallowRef<GraphNode[]>([]);
  const allEdges = shallowRef<Edge[]>([]);
  /** From each expanded term to its added neighbours, whether or not these are among the strongest of either. */
  let branches: Edge[] = [];
  /** The lexicon as it was when the terms were chosen. */
  const chosenFrom = shallowRef<unknown>();

  const edges = computed(() => allEdges.value.filter(({ strength }) => strength >= minStrength.value));
  const nodeOf = computed(() => new Map(nodes.value.map((node) => [node.term, node])));
  const isStale = computed(
    () => subject.value === 'lexicon' && nodes.value.length > 0 && chosenFrom.value !== lexicon.saved,
  );
  /** What every call starts from; absent while there is nothing to draw. */
  const basis = computed(() => corpus.contrasted && { ...corpus.contrasted, relation: relation.value });

  /** Each term's linked terms, the strongest first. */
  const links = computed(() => {
    const byTerm = new Map(nodes.value.map(({ term }) => [term, new Map<string, number>()]));
    for (const { source, target, strength } of edges.value.toSorted((a, b) => b.strength - a.strength)) {
      const a = nodes.value[source].term;
      const b = nodes.value[target].term;
      byTerm.get(a)?.set(b, strength);
      byTerm.get(b)?.set(a, strength);
    }
    return byTerm;
  });

  async function draw(terms: ChosenTerm[], kept: Edge[], controls: JobControls) {
    if (!basis.value) return;
    const linked = await call('linkTerms', { ...basis.value, terms: terms.map(({ term }) => term) }, controls);
    controls.onProgress({ stage: 'Arranging' });
    const isNew = (edge: Edge) =>
      !linked.edges.some(({ source, target }) => source === edge.source && target === edge.target);
    const joined = [...linked.edges, ...kept.filter(isNew)];
    const request = { labelLengths: terms.map(({ term }) => term.length), edges: joined };
    await runLayout(request, controls.signal, ({ positions, communities }) => {
      nodes.value = terms.map((term, i) => ({
        ...term,
        ...positions[i],
        count: linked.counts[i],
        spellings: linked.spellings[i],
        community: communities[i],
      }));
      allEdges.value = joined;
      branches = kept;
    });
  }

  const load = () => (subject.value === 'keyphrases' ? loadKeyphrases() : loadLexicon());

  const loadKeyphrases = () =>
    job.run('Finding keyphrases', async (controls) => {
      if (!corpus.corpus) return;
      const { keyphrases } = await call(
        'sharedKeyphrases',
        { corpus: corpus.corpus, limit: nodeCount.value },
        controls,
      );
      if (keyphrases.length === 0) {
        nodes.value = allEdges.value = [];
        throw new UserError('No two documents share a keyphrase.');
      }
      const spelled = keyphrases.map((each) => ({ ...each, phrase: lexicon.spelling(each.phrase) }));
      await draw(chooseKeyphrases(spelled), [], controls);
    });

  const loadLexicon = () =>
    job.run('Finding suggestions', async (controls) => {
      if (!corpus.contrasted) return;
      const { saved, seeds } = lexicon;
      const accepted = spellingsWith(saved, 'seed', 'accepted');
      const rejected = spellingsWith(saved, 'rejected');
      const limit = nodeCount.value;
      const request = { ...corpus.contrasted, seeds, accepted, rejected, method: lexicons.current?.method, limit };
      const { suggestions } = await call(
        'expand',
        { ...request, options: methods.optionsOf('lexicon', request.method) },
        controls,
      );
      const terms = termsWith(saved, 'accepted');
      const counts = await call('countTerms', { corpus: request.corpus, terms }, controls);
      chosenFrom.value = saved;
      await draw(
        chooseTerms(
          seeds,
          terms.map((term, i) => ({ term, count: counts[i] })),
          suggestions,
          limit,
        ),
        [],
        controls,
      );
    });

  /** Brings in a term's strongest neighbours from the whole corpus, and gives them. */
  const expand = (term: string) =>
    job.run('Finding neighbours', async (controls) => {
      if (!basis.value) return [];
      if (nodes.value.length + NEIGHBOURS_ADDED > MAX_NODES) {
        throw new UserError(
          `The graph holds at most ${counted(MAX_NODES, 'term')}. Show fewer nodes to add neighbours.`,
        );
      }
      const except = [...nodeOf.value.keys(), ...spellingsWith(lexicon.saved, 'rejected')];
      const found = await call('findNeighbours', { ...basis.value, term, except, limit: NEIGHBOURS_ADDED }, controls);
      const added = found.map((neighbour) => ({ term: neighbour.term, prominence: 0 }));
      const source = nodes.value.findIndex((node) => node.term === term);
      const grown = found.map(({ strength }, i) => ({ source, target: nodes.value.length + i, strength }));
      if (added.length === 0) notify(`“${term}” has no more neighbours.`);
      else await draw([...nodes.value, ...added], [...branches, ...grown], controls);
      return added.map((neighbour) => neighbour.term);
    });

  function clear() {
    job.cancel();
    allEdges.value = [];
    nodes.value = [];
  }

  return {
    subject,
    relation,
    nodeCount,
    minStrength,
    nodes,
    edges,
    nodeOf,
    links,
    isStale,
    basis,
    load,
    expand,
    clear,
    progress: job.progress,
    error: job.error,
    cancel: job.cancel,
  };
});
