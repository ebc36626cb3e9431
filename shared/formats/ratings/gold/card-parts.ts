import type { Treatment } from '../../../ratings/analysis/aggregate';
import type { GoldSet } from '../../../ratings/gold/gold-set';

/** Users' text on one line, in which nothing is markup or a link. It must not start a line. */
export const literal = (text: string) =>
  text.replace(/\s+/g, ' ').replace(/[\\`*_[\]<>|&#~$@]|:(?=\S)|(?<=www)\./gi, '\\$&');
export const day = (time: number) => new Date(time).toISOString().slice(0, 10);
export const list = (facts: Record<string, string | number | false | undefined>) =>
  Object.entries(facts)
    .flatMap(([name, fact]) => (fact ? [`- **${name}:** ${fact}`] : []))
    .join('\n');
export const table = (header: string[], rows: (string | number)[][]) =>
  [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

export function provenance(
  { origin, version, madeWith }: Pick<GoldSet, 'origin' | 'version' | 'madeWith'>,
  documents = 0,
): string {
  return list({
    Source: literal(origin),
    Documents: documents,
    Version: version ? `${literal(version.name)}, frozen on ${day(version.time)} (UTC)` : 'not frozen',
    'Made with': madeWith,
  });
}

/** The flags of `aggregate` that treat the annotators so, each after a space. */
export function treatmentFlags(annotators: { name: string; treatment: Treatment }[]): string {
  const quoted = (name: string) => `'${name.replace(/\s+/g, ' ').replaceAll("'", String.raw`'\''`)}'`;
  return annotators
    .filter(({ treatment }) => treatment !== 'counted')
    .map(({ name, treatment }) => ` --${treatment === 'excluded' ? 'exclude' : 'reverse'} ${quoted(name)}`)
    .join('');
}
