import { decodeXML } from 'entities';
import { unzipSync } from 'fflate';
import { Parser } from 'saxen';
import { limits } from '../../../files/limits';

export type Attributes = Partial<Record<string, string>>;

/** Hears of elements by their names without a prefix. */
export interface Visitor {
  open?: (name: string, attributes: () => Attributes) => void;
  /** `text` is what stands in an element that has no children. */
  close?: (name: string, text: string) => void;
}

const localName = (name: string) => name.slice(name.indexOf(':') + 1);

/** Goes through one XML file of a workbook's zip, and tells whether it is there. Throws if it is damaged. */
export function visitPart(zip: Uint8Array, path: string, { open, close }: Visitor): boolean {
  const parts = unzipSync(zip, {
    filter: ({ name, originalSize }) =>
      name.replaceAll('\\', '/').toLowerCase() === path.toLowerCase() && originalSize <= limits.unpackedOfficeSize,
  });
  const bytes = Object.values(parts).at(0);
  if (!bytes) return false;
  let text = '';
  new Parser()
    .on('openTag', (name, attributes) => {
      text = '';
      open?.(localName(name), attributes);
    })
    .on('text', (piece) => (text += decodeXML(piece)))
    .on('cdata', (piece) => (text += piece))
    .on('closeTag', (name) => close?.(localName(name), text))
    .parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  return true;
}

/** The elements of a small part, in order, each with the name of the one that it stands in. */
export function elementsOf(zip: Uint8Array, path: string) {
  const elements: { name: string; parent?: string; attributes: Attributes }[] = [];
  const around: string[] = [];
  visitPart(zip, path, {
    open(name, given) {
      const entries = Object.entries(given()).map(([key, value = '']) => [localName(key), decodeXML(value)] as const);
      elements.push({ name, parent: around.at(-1), attributes: Object.fromEntries(entries) });
      around.push(name);
    },
    close: () => around.pop(),
  });
  return elements;
}
