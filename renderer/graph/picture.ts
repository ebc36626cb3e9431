import type { LegendEntry } from './colouring-store';
import type { Ink } from './draw-labels';

const LEGEND_WIDTH = 240;
const LINE_HEIGHT = 24;

/** A PNG of the layers of the stage, with the legend beside them. */
export async function writePicture(
  layers: HTMLCanvasElement[],
  legend: LegendEntry[],
  ink: Ink,
): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height } = layers[0];
  const canvas = new OffscreenCanvas(width + LEGEND_WIDTH * devicePixelRatio, height);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The picture could not be drawn.');
  pen.fillStyle = ink.surface;
  pen.fillRect(0, 0, canvas.width, height);
  for (const layer of layers) pen.drawImage(layer, 0, 0, width, height);

  pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, width, 0);
  Object.assign(pen, { font: `12px ${ink.font}`, textBaseline: 'middle' });
  for (const { label, color } of legend) {
    pen.translate(0, LINE_HEIGHT);
    pen.fillStyle = color;
    pen.fillRect(0, -5, 10, 10);
    pen.fillStyle = ink.text;
    pen.fillText(label, 16, 0, LEGEND_WIDTH - 24);
  }
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}
