import type { Hit } from '#shared/browse/concordance';
import type { OutputFormat } from './output';

/** Characters of context that a table shows on each side. */
const WIDTH = 45;

/** Keyword in context. */
export function hitColumns(format: OutputFormat) {
  const isTable = format === 'table';
  return {
    id: (hit: Hit) => hit.id,
    start: (hit: Hit) => hit.start,
    end: (hit: Hit) => hit.end,
    before: (hit: Hit) =>
      isTable ? hit.before.replace(/\s+/g, ' ').trimEnd().slice(-WIDTH).padStart(WIDTH) : hit.before,
    match: (hit: Hit) => hit.match,
    after: (hit: Hit) => (isTable ? hit.after.trimStart().slice(0, WIDTH) : hit.after),
  };
}
