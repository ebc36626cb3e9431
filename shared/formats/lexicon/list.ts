import { splitTypedList } from '../../lexicon/editing/typed-list';
import type { LexiconFormat } from './format';

/** A term on each line, or all on one line between commas. */
export const list: LexiconFormat = {
  id: 'txt',
  label: 'a plain list',
  extensions: ['txt'],
  holdsStatus: false,
  async read({ text }) {
    const lines = (await text()).trim().split(/[\r\n]+/);
    return { entries: (lines.length === 1 ? splitTypedList(lines[0]) : lines).map((term) => ({ term })) };
  },
  write: ({ entries }) =>
    entries.flatMap(({ term, variants }) => [term, ...variants].map((each) => `${each}\n`)).join(''),
};
