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

/**
 * Gives one column another role. The column that had that role is kept as a plain one. The preview shows the choice at
 * once, so that the next builds on it even if the file has not been read again.
 */
export function withColumnRole(options: ReadOptions, preview: Preview, column: string, role: string) {
  const changed: Record<string, unknown> = { ...options };
  const chosen = { ...preview.chosen };
  for (const each of roles) {
    if (each === role) changed[`${each}Column`] = chosen[each] = column;
    else if (chosen[each] === column) {
      changed[`${each}Column`] = each === 'text' ? undefined : null;
      chosen[each] = undefined;
    }
  }
  const columns = preview.layout.columns.map(({ name, role: before }) => {
    const isKept = (name === column ? role : before) !== 'none';
    return { name, role: roles.find((each) => chosen[each] === name) ?? (isKept ? 'kept' : 'none') } as const;
  });
  const kept = columns.filter((each) => each.role !== 'none');
  if (role === 'none' || preview.layout.columns.some((each) => each.role === 'none')) {
    changed.keepColumns = kept.length === columns.length ? ['*'] : kept.map(({ name }) => name);
  }
  return {
    options: readOptions.parse(changed),
    preview: { ...preview, chosen, layout: { ...preview.layout, columns } },
  };
}
