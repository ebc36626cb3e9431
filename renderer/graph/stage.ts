import { promiseTimeout } from '@vueuse/core';
import { UndirectedGraph } from 'graphology';
import Sigma from 'sigma';
import type { Point } from '#shared/graph/spread';
import type { Edge } from '#shared/graph/term-graph';
import { drawLabels, type Ink, type Spot } from './draw-labels';
import type { GraphNode } from './store';

/** How the graph looks just now. Colours are #rrggbb. */
export interface Look {
  ink: Ink;
  colorOf: (term: string) => string;
  statusOf: (term: string) => Spot['status'];
  selected: ReadonlySet<string>;
  /** With these, all other terms fade; with a `centre` too, so do all edges but its own. */
  lit?: ReadonlySet<string>;
  centre?: string;
}

type Link = { ends: [string, string]; strength: number };

/** Nodes have their full size where each has this many square pixels to itself. */
const PIXELS_PER_NODE = 5000;

/** Sigma, and a canvas of labels above it. Nodes are keyed by their place, so that no term is taken for a property. */
export function createStage(container: HTMLElement, firstLook: Look) {
  let look = firstLook;
  let graph = new UndirectedGraph<GraphNode, Link>();
  const isFaded = (term: string) => look.lit?.has(term) === false;
  const isLit = ({ ends }: Link) =>
    look.lit !== undefined && !ends.some(isFaded) && (look.centre === undefined || ends.includes(look.centre));
  const isInner = ({ ends: [a, b] }: Link) => look.colorOf(a) === look.colorOf(b);
  let scale = 1;
  const radiusOf = ({ prominence }: GraphNode) => scale * (4 + 5 * prominence);

  const sigma = new Sigma(graph, container, {
    settings: {
      renderLabels: false,
      enableEdgeEvents: true,
      enableCameraRotation: false,
      allowInvalidContainer: true,
      itemSizesReference: 'screen',
      autoRescaleContent: 'positions',
      stagePadding: 44,
      minEdgeThickness: 0.8,
      minCameraRatio: 0.03,
      maxCameraRatio: 2,
      nodePickingPadding: 3,
      edgePickingPadding: 4,
      zoomToSizeRatioFunction: (ratio) => ratio ** 0.35,
    },
    styles: {
      nodes: {
        x: { attribute: 'x' },
        y: { attribute: 'y' },
        size: radiusOf,
        color: ({ term }) => (look.statusOf(term) === 'rejected' ? look.ink.muted : look.colorOf(term)),
        opacity: ({ term }) => (isFaded(term) ? 0.2 : 1),
        cursor: 'pointer',
      },
      edges: {
        size: (link, { isHovered }) => scale * (1 + 1.4 * link.strength) + (isHovered || isLit(link) ? 0.8 : 0),
        color: (link) => (isInner(link) ? look.colorOf(link.ends[0]) : look.ink.muted),
        opacity: (link, { isHovered }) =>
          isHovered || isLit(link) ? 0.85 : look.lit ? 0.07 : isInner(link) ? 0.45 : 0.16,
        cursor: 'pointer',
      },
    },
  });

  const labels = sigma.createCanvas('terms', { style: { pointerEvents: 'none', width: '100%', height: '100%' } });

  function spots(): Spot[] {
    return graph.mapNodes((_, node) => ({
      ...sigma.graphToViewport(node),
      term: node.term,
      radius: sigma.scaleSize(radiusOf(node)),
      status: look.statusOf(node.term),
      selected: look.selected.has(node.term),
      faded: isFaded(node.term),
    }));
  }

  function paintLabels() {
    const size = sigma.getDimensions();
    [labels.width, labels.height] = [size.width * devicePixelRatio, size.height * devicePixelRatio];
    const pen = labels.getContext('2d');
    if (!pen) return;
    pen.scale(devicePixelRatio, devicePixelRatio);
    const urgency = ({ term, selected, faded }: Spot) => (term === look.centre ? 3 : selected ? 2 : faded ? 0 : 1);
    drawLabels(
      pen,
      size,
      spots().sort((a, b) => urgency(b) - urgency(a)),
      look.ink,
    );
  }

  function rescale() {
    const room = (container.clientWidth * container.clientHeight) / (PIXELS_PER_NODE * Math.max(1, graph.order));
    scale = Math.max(0.4, Math.min(1.35, room ** 0.35));
  }

  return {
    sigma,
    spots,
    termOf: (node: string) => graph.getNodeAttribute(node, 'term'),
    endsOf: (edge: string) => graph.getEdgeAttribute(edge, 'ends'),

    show(nodes: GraphNode[], edges: Edge[]) {
      graph = new UndirectedGraph();
      nodes.forEach((node, place) => graph.addNode(place, { ...node }));
      for (const { source, target, strength } of edges) {
        graph.addEdge(source, target, { strength, ends: [nodes[source].term, nodes[target].term] });
      }
      rescale();
      sigma.setGraph(graph);
    },

    restyle(next = look) {
      look = next;
      rescale();
      sigma.resize().scheduleRefresh();
    },

    /** Waits, without holding up the window, until the GPU has drawn the first picture. Labels are drawn from then on. */
    async warmUp() {
      const gl = sigma.getWebGLContext();
      const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      gl.flush();
      do await promiseTimeout(0);
      while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
      gl.deleteSync(fence);
      sigma.on('afterRender', paintLabels);
      if (!gl.isContextLost()) paintLabels();
    },

    /** Moves to a node that is out of view. */
    async reveal(node: Point) {
      const { x, y } = sigma.graphToViewport(node);
      const { width, height } = sigma.getDimensions();
      if (x < 0 || x > width || y < 0 || y > height) await sigma.getCamera().animate(sigma.graphToFramedGraph(node));
    },

    /** Freshly drawn: WebGL keeps a picture only until the browser has shown it. */
    layers(): HTMLCanvasElement[] {
      sigma.refresh();
      return [sigma.getStageCanvas(), labels];
    },
  };
}

export type Stage = ReturnType<typeof createStage>;
