import { plot as draw, type PlotOptions } from '@observablehq/plot';
import { DOMParser } from 'linkedom';
import { titledSvg, type Heading } from '#shared/report/titled-svg';

const WIDTH = 720;

/** The window's drawing of a plot, in black on white. */
export function writeSvg(options: PlotOptions, heading: Heading): string {
  const document = new DOMParser().parseFromString('<svg/>', 'image/svg+xml') as unknown as Document;
  const svg = draw({ ...options, width: WIDTH, document });
  svg.setAttribute('style', 'color: black; font-size: 12px');
  return titledSvg(svg.outerHTML, WIDTH, Number(svg.getAttribute('height')), heading);
}
