import { plot, type PlotOptions } from '@observablehq/plot';
import { titledSvg, type Heading } from '#shared/report/titled-svg';

const FILE_WIDTH = 720;
const PNG_SCALE = 3;

/** One SVG element, so `options` must ask for no title, caption or legend. Colours may be design tokens. */
export function drawPlot(options: PlotOptions): SVGSVGElement {
  const svg = plot(options);
  if (!(svg instanceof SVGSVGElement)) throw new Error('A plot must be a single SVG element.');
  // The content security policy forbids Plot's own style sheet, and its groups have labels that their role does not allow.
  svg.querySelector('style')?.remove();
  for (const group of svg.querySelectorAll('[aria-label]')) group.removeAttribute('aria-label');
  return svg;
}

/** For print: in the light theme on white, with the tokens resolved. */
function plotAsSvg(options: PlotOptions, heading: Heading): string {
  const svg = drawPlot({ width: FILE_WIDTH, ...options, style: { colorScheme: 'light', color: 'var(--text)' } });
  document.body.append(svg);
  for (const paint of ['fill', 'stroke']) {
    for (const element of [svg, ...svg.querySelectorAll(`[${paint}]`)]) {
      element.setAttribute(paint, getComputedStyle(element).getPropertyValue(paint));
    }
  }
  svg.remove();
  svg.removeAttribute('style');
  return titledSvg(new XMLSerializer().serializeToString(svg), FILE_WIDTH, Number(svg.getAttribute('height')), heading);
}

async function plotAsPng(options: PlotOptions, heading: Heading): Promise<Uint8Array<ArrayBuffer>> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(plotAsSvg(options, heading))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** The two files of a plot, as `ExportMenu` takes them. */
export const plotExports = (label: string, name: string, options: PlotOptions, caption?: string) => [
  { label: `${label} as SVG`, name, extension: 'svg', write: () => plotAsSvg(options, { title: name, caption }) },
  { label: `${label} as PNG`, name, extension: 'png', write: () => plotAsPng(options, { title: name, caption }) },
];
