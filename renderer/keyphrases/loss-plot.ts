import { dot, lineY, type PlotOptions } from '@observablehq/plot';

export function lossPlot(losses: readonly number[]): PlotOptions {
  const points = losses.map((loss, i) => ({ round: i + 1, loss }));
  const channels = { x: 'round', y: 'loss', stroke: 'var(--accent)' };
  return {
    height: 260,
    marginTop: 28,
    marginBottom: 40,
    marginLeft: 52,
    x: {
      label: 'Epoch or round',
      domain: [1, Math.max(2, losses.length)],
      tickFormat: 'd',
      ticks: Math.min(10, Math.max(1, losses.length - 1)),
    },
    y: { label: 'Loss', grid: true, zero: true, nice: true },
    marks: [
      lineY(points, { ...channels, strokeWidth: 2 }),
      dot(points.slice(-1), { ...channels, fill: 'var(--accent)' }),
    ],
  };
}
