import { splitTypedList } from '../../text/typed-list';
import { csv } from './csv';
import type { LexiconFormat } from './format';

/** A term on each line, or all on one line between commas. With tabs it is a table, as spreadsheets save one. */
export const list: LexiconFormat = {
  id: 'txt',
  label: 'a plain list',
  extensions: ['txt'],
  holdsStatus: false,
  async read(source) {
    const lines = (await source.text()).trim().split(/[\r\n]+/);
    if (lines.length > 1 && lines.some((line) => line.trim().includes('\t'))) return csv.read(source);
    return { entries: (lines.length === 1 ? splitTypedList(lines[0]) : lines).map((term) => ({ term })) };
  },
  write: ({ entries }) =>
    entries.flatMap(({ term, variants }) => [term, ...variants].map((each) => `${each}\n`)).join(''),
};
