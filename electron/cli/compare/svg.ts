import { plot as draw } from '@observablehq/plot';
import { DOMParser } from 'linkedom';
import { plotOptions } from '#shared/evaluation/plot-options';
import type { Plot } from '#shared/evaluation/report';

const WIDTH = 720;

/** The window's drawing of a plot, in black on white. */
export function writeSvg(plot: Plot): string {
  const document = new DOMParser().parseFromString('<svg/>', 'image/svg+xml') as unknown as Document;
  const svg = draw({ ...plotOptions(plot), width: WIDTH, document });
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  svg.setAttribute('style', 'background: white; color: black; font-size: 12px');
  return `${svg.outerHTML}\n`;
}
