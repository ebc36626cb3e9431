import { DirectedGraph } from 'graphology';
import { stronglyConnectedComponents } from 'graphology-components';

/** Each import counts for the two files or folders at which its paths part, so this finds all circles of files too. */
export function circlesAmongSiblings(imports: readonly { from: string; to: string }[]): string[][] {
  const graph = new DirectedGraph();
  for (const { from, to } of imports) {
    const paths = [from, to].map((path) => path.split('/'));
    const shared = paths[0].findIndex((name, i) => name !== paths[1][i]);
    const [source, target] = paths.map((names) => names.slice(0, shared + 1).join('/'));
    graph.mergeEdge(source, target);
  }
  return stronglyConnectedComponents(graph).filter((circle) => circle.length > 1);
}
