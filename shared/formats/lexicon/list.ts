import { splitTypedList } from '../../text/typed-list';
import { csv } from './csv';
import type { LexiconFormat } from './format';

/** Neither a hashtag nor an emoticon is one. */
const COMMENT = /^(?:;+|#+)(?:\s|$)|^;;|^;\p{L}{2}/u;
const WEIGHTED = /\p{L}[,;] ?[-+]?\d+(?:[.,]\d+)?\s*$/u;

/** A term on each line, or all on one line between commas. With tabs or weights it is a table, as spreadsheets save one. */
export const list: LexiconFormat = {
  id: 'txt',
  label: 'a plain list',
  extensions: ['txt'],
  holdsStatus: false,
  async read(source) {
    const all = (await source.text()).trim().split(/[\r\n]+/);
    const isTable = all.some((line) => line.trim().includes('\t')) || all.slice(1).every((line) => WEIGHTED.test(line));
    if (all.length > 1 && isTable) return csv.read(source);
    const lines = all.filter((line) => !COMMENT.test(line));
    if (lines.length < all.length) source.note(`Lines left out as comments: ${all.length - lines.length}.`);
    return {
      entries: (all.length === 1 && lines.length === 1 ? splitTypedList(lines[0]) : lines).map((term) => ({ term })),
    };
  },
  write: ({ entries }) =>
    entries.flatMap(({ term, variants }) => [term, ...variants].map((each) => `${each}\n`)).join(''),
};
