import { writeGexf, writeGraphMl, type ExportedNode } from '#shared/graph/graph-xml';
import { useLexicon } from '../curation/store';
import { useColouring } from './colouring-store';
import { colorResolver } from './resolve-color';
import { useGraph } from './store';

/** The graph as it is on the screen, in the formats that other graph tools read. */
export function useGraphFiles() {
  const graph = useGraph();
  const colouring = useColouring();
  const lexicon = useLexicon();

  function nodes(): ExportedNode[] {
    const resolve = colorResolver();
    return graph.nodes.map(({ term, prominence, community, ...measures }) => ({
      label: term,
      status: colouring.statusOf(term) ?? 'suggested',
      category: lexicon.categoryOf(term)?.name,
      community: community + 1,
      ...measures,
      size: 4 + 5 * prominence,
      color: resolve(colouring.colorOf(term)),
    }));
  }

  return [
    { label: 'Graph as GEXF', extension: 'gexf', write: () => writeGexf(nodes(), graph.edges) },
    { label: 'Graph as GraphML', extension: 'graphml', write: () => writeGraphMl(nodes(), graph.edges) },
  ];
}
