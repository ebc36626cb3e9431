import { foldLexicon } from '#shared/lexicon/editing/fold';

/** A lexicon's log, with the ways in which the app adds to it. */
export function curator(author = 'A', ...steps) {
  const log = [];
  const add = (change) => log.push({ id: `${author}${log.length}`, time: 1000 + log.length, author, ...change });
  const self = {
    log,
    add,
    get state() {
      return foldLexicon(log);
    },
    entry: (term) => self.state.entries.get(term),
    terms: () => [...self.state.entries.keys()].sort(),
    take(...more) {
      for (const step of more) add({ type: 'decide', ...step(self.state) });
      return self;
    },
    undo: () => add({ type: 'undo', target: self.state.done.at(-1).id }),
  };
  return self.take(...steps);
}

export const mark =
  (status, ...terms) =>
  () => ({ decisions: terms.map((term) => ({ term, status })) });
