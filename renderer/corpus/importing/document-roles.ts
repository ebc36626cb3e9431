import type { Preview } from '#shared/formats/documents/preview';
import { roles, type Role } from '#shared/formats/tables/column-names';
import { readOptions, type ReadOptions } from '#shared/formats/tables/read-options';

export const DOCUMENT_ROLES: Record<Role | 'kept', string> = {
  text: 'Text',
  id: 'Id',
  title: 'Title',
  date: 'Date',
  keyphrases: 'Keyphrases',
  label: 'Label',
  kept: 'Keep',
};

/** The options that give one column another role. The column that had that role is kept as a plain one. */
export function withColumnRole(options: ReadOptions, { chosen, layout }: Preview, column: string, role: string) {
  const changed: Record<string, unknown> = { ...options };
  for (const each of roles) {
    if (each === role) changed[`${each}Column`] = column;
    else if (chosen[each] === column) changed[`${each}Column`] = each === 'text' ? undefined : null;
  }
  const kept = layout.columns.filter((each) => (each.name === column ? role : each.role) !== 'none');
  if (role === 'none' || layout.columns.some((each) => each.role === 'none')) {
    changed.keepColumns = kept.length === layout.columns.length ? ['*'] : kept.map(({ name }) => name);
  }
  return readOptions.parse(changed);
}
