import { groups, mean } from 'd3-array';
import { UndirectedGraph } from 'graphology';
import louvain from 'graphology-communities-louvain';
import forceAtlas2 from 'graphology-layout-forceatlas2';
import { seededRandom } from '../random';
import { fitAndSpread, type Point } from './spread';
import type { Edge } from './term-graph';

export interface LayoutRequest {
  /** The length of each node's label, in characters. */
  labelLengths: number[];
  edges: Edge[];
}

export interface Layout {
  /** Each node's community. The largest is 0. */
  communities: number[];
  positions: Point[];
  /** False for a draft that a better one will follow. */
  settled: boolean;
}

const SEED = 1;
/** An edge between communities pulls this much as hard as one inside, which keeps the clusters apart. */
const BRIDGE_PULL = 0.12;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** A larger graph is shown in drafts while it settles. */
const MAX_NODES_AT_ONCE = 400;
const STEPS = { atOnce: [400], inDrafts: [10, 140] };

/** Louvain communities, then ForceAtlas2 from a start that already groups them. The same request gives the same result. */
export function* layOut({ labelLengths, edges }: LayoutRequest): Generator<Layout> {
  const graph = new UndirectedGraph<Point, { weight: number }>();
  labelLengths.forEach((_, node) => graph.addNode(node, { x: 0, y: 0 }));
  const typical = mean(edges, ({ strength }) => strength) ?? 1;
  for (const { source, target, strength } of edges) graph.addEdge(source, target, { weight: strength / typical });

  const random = seededRandom(SEED);
  // A lower resolution keeps the communities of a large graph few enough to tell apart by colour.
  const found = louvain(graph, { rng: random, resolution: Math.min(0.9, 8 / Math.sqrt(graph.order)) });
  const members = groups(graph.nodes(), (node) => found[node]).sort((a, b) => b[1].length - a[1].length);
  const communities = labelLengths.map(() => 0);
  let placed = 0;
  members.forEach(([, nodes], community) => {
    const distance = 30 * Math.sqrt(placed);
    const angle = community * GOLDEN_ANGLE;
    const scatter = () => 15 * Math.sqrt(nodes.length) * (random() - 0.5);
    for (const node of nodes) {
      communities[Number(node)] = community;
      graph.mergeNodeAttributes(node, {
        x: distance * Math.cos(angle) + scatter(),
        y: distance * Math.sin(angle) + scatter(),
      });
    }
    placed += nodes.length;
  });
  graph.updateEachEdgeAttributes((_, { weight }, source, target) => ({
    weight: found[source] === found[target] ? weight : BRIDGE_PULL * weight,
  }));

  const isLarge = graph.order > MAX_NODES_AT_ONCE;
  const settings = {
    barnesHutOptimize: isLarge,
    barnesHutTheta: 1,
    strongGravityMode: true,
    gravity: 0.08,
    scalingRatio: 10,
    slowDown: 3,
  };
  const steps = isLarge ? STEPS.inDrafts : STEPS.atOnce;
  for (const [step, iterations] of steps.entries()) {
    forceAtlas2.assign(graph, { iterations, settings });
    const positions = fitAndSpread(
      graph.mapNodes((_, { x, y }) => ({ x, y })),
      labelLengths,
    );
    yield { communities, positions, settled: step === steps.length - 1 };
  }
}
