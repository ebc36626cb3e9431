import { plot, type PlotOptions } from '@observablehq/plot';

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
function plotAsSvg(options: PlotOptions): string {
  const svg = drawPlot({ width: FILE_WIDTH, ...options, style: { colorScheme: 'light', color: 'var(--text)' } });
  document.body.append(svg);
  for (const paint of ['fill', 'stroke']) {
    for (const element of [svg, ...svg.querySelectorAll(`[${paint}]`)]) {
      element.setAttribute(paint, getComputedStyle(element).getPropertyValue(paint));
    }
  }
  svg.remove();
  svg.removeAttribute('style');
  const paper = document.createElementNS(svg.namespaceURI, 'rect');
  for (const [name, value] of Object.entries({ width: '100%', height: '100%', fill: 'white' })) {
    paper.setAttribute(name, value);
  }
  svg.prepend(paper);
  return new XMLSerializer().serializeToString(svg);
}

async function plotAsPng(options: PlotOptions): Promise<Uint8Array<ArrayBuffer>> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(plotAsSvg(options))}`;
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * PNG_SCALE, image.height * PNG_SCALE);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** The two files of a plot, as `ExportMenu` takes them. */
export const plotExports = (label: string, name: string, options: PlotOptions) => [
  { label: `${label} as SVG`, name, extension: 'svg', write: () => plotAsSvg(options) },
  { label: `${label} as PNG`, name, extension: 'png', write: () => plotAsPng(options) },
];
