import { UndirectedGraph } from 'graphology';
import { write } from 'graphology-gexf';
import { escapeXml, fitForXml } from '../files/xml-text';
import type { Edge } from './term-graph';

export interface ExportedNode {
  label: string;
  status: string;
  category?: string;
  community: number;
  count: number;
  score?: number;
  x: number;
  y: number;
  size: number;
  /** As #rrggbb. */
  color: string;
}

const GRAPHML_TYPES: Record<keyof ExportedNode, string> = {
  label: 'string',
  status: 'string',
  category: 'string',
  color: 'string',
  community: 'int',
  count: 'int',
  score: 'double',
  x: 'double',
  y: 'double',
  size: 'double',
};

/** The attributes that a node has, fit for XML. */
const attributesOf = (node: ExportedNode) =>
  Object.entries<string | number | undefined>({ ...node }).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, typeof value === 'string' ? fitForXml(value) : value] as const],
  );

/** GEXF 1.3 allows a colour in hexadecimal, but NetworkX reads only its red, green and blue. */
const asRgb = (hex: string) => `rgb(${[1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)).join(',')})`;

export function writeGexf(nodes: ExportedNode[], edges: Edge[]): string {
  const graph = new UndirectedGraph();
  nodes.forEach((node, id) =>
    graph.addNode(id, { ...Object.fromEntries(attributesOf(node)), color: asRgb(node.color) }),
  );
  edges.forEach(({ source, target, strength }, id) => graph.addEdgeWithKey(id, source, target, { weight: strength }));
  return write(graph, { version: '1.3' });
}

export function writeGraphMl(nodes: ExportedNode[], edges: Edge[]): string {
  const data = ([key, value]: readonly [string, string | number]) =>
    `<data key="${key}">${escapeXml(String(value))}</data>`;
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">',
    ...Object.entries(GRAPHML_TYPES).map(
      ([name, type]) => `  <key id="${name}" for="node" attr.name="${name}" attr.type="${type}"/>`,
    ),
    '  <key id="weight" for="edge" attr.name="weight" attr.type="double"/>',
    '  <graph edgedefault="undirected">',
    ...nodes.map((node, id) => `    <node id="${id}">${attributesOf(node).map(data).join('')}</node>`),
    ...edges.map(
      ({ source, target, strength }) =>
        `    <edge source="${source}" target="${target}">${data(['weight', strength])}</edge>`,
    ),
    '  </graph>',
    '</graphml>\n',
  ].join('\n');
}
