import { escapeXml } from '../../files/xml-text';
import type { Entry } from '../../lexicon/editing/entry';
import { parentsIn, treeOf } from '../../lexicon/editing/glossary';
import type { LexiconFormat } from './format';

const STYLE = `body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif }
:root { color-scheme: light dark } dt { margin-top: 1.25rem; font-weight: 600 } dd { margin: 0.2rem 1rem; white-space: pre-line }
ul { padding: 0; list-style: none } cite, b { font-size: 0.875em; opacity: 0.75 }`;

const text = (value: string) => `<bdi>${escapeXml(value)}</bdi>`;
const line = (label: string, parts: readonly string[]) =>
  parts.length > 0 ? [`<dd>${label && `<b>${label}:</b> `}${parts.join(', ')}</dd>`] : [];
const quoted = (value: string, source: string) =>
  value ? [text(value) + (source && ` <cite>(${text(source)})</cite>`)] : [];

/** A page to read or print, with no script and nothing to fetch. */
export const html: LexiconFormat = {
  id: 'html',
  label: 'HTML glossary',
  extensions: ['html'],
  holdsStatus: false,
  write({ name, entries }, language = 'und') {
    const sorted = entries.toSorted((a, b) => a.term.localeCompare(b.term));
    const ids = new Map(sorted.map((entry, i) => [entry, `t${i + 1}`]));
    const link = (entry: Entry) => `<a href="#${ids.get(entry) ?? ''}">${text(entry.term)}</a>`;
    const parents = parentsIn(sorted);
    const children = new Map(sorted.map((entry): [Entry, Entry[]] => [entry, []]));
    for (const [entry, own] of parents) for (const parent of own) children.get(parent)?.push(entry);
    const tree = treeOf(sorted).filter(({ entry, depth }) => depth > 0 || children.get(entry)?.length);
    return [
      `<!doctype html>\n<html lang="${escapeXml(language)}">\n<meta charset="utf-8">`,
      '<meta name="viewport" content="width=device-width">',
      `<title>${escapeXml(name)}</title>\n<style>${STYLE}</style>\n<h1>${text(name)}</h1>\n<dl>`,
      ...sorted.flatMap((entry) => [
        `<dt id="${ids.get(entry) ?? ''}">${text(entry.term)}</dt>`,
        ...line('', quoted(entry.definition, entry.definitionSource)),
        ...line('Also', entry.variants.map(text)),
        ...line('Example', quoted(entry.example, entry.exampleSource)),
        ...line('Broader', parents.get(entry)?.map(link) ?? []),
        ...line('Narrower', children.get(entry)?.map(link) ?? []),
        ...line('Categories', entry.categories.map(text)),
        ...line('Note', quoted(entry.note, '')),
      ]),
      '</dl>',
      ...(tree.length > 0 ? ['<h2>Tree</h2>\n<ul>'] : []),
      ...tree.map(({ entry, depth }) => `<li style="margin-inline-start: ${1.5 * depth}rem">${link(entry)}</li>`),
      `${tree.length > 0 ? '</ul>\n' : ''}</html>\n`,
    ].join('\n');
  },
};
