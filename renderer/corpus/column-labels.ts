import type { Role } from '#shared/formats/tables/column-names';

export const COLUMN_LABELS: Record<Role, string> = {
  text: 'Text',
  id: 'Id',
  title: 'Title',
  date: 'Date',
  keyphrases: 'Keyphrases',
  label: 'Label',
};
