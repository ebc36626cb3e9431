/** Why a term has no hits. */
export const SILENCES = {
  absent: 'Not in the corpus',
  otherForms: 'Only in another form or letter case',
  excepted: 'Only inside its exceptions',
  dropped: 'Only in forms that were dropped',
  overlapped: 'Only where another term matches',
  innerStar: 'A star between letters is only a star',
  pattern: 'Brackets and bars are only text',
  link: 'Links and addresses are never matched',
  empty: 'It has no visible character',
  long: 'It is too long to be a term',
};
export type Silence = keyof typeof SILENCES;

/** What to do about it. */
export const REMEDIES: Record<Silence, string> = {
  absent: 'It may still serve in another corpus.',
  otherForms: 'Let it match all forms, or any case, to count those.',
  excepted: 'Narrow its exceptions to count those.',
  dropped: 'Bring a form back to count it.',
  overlapped: 'A word counts once: for the longer term, or the one that is spelled like it.',
  innerStar: 'A star stands for letters only at the start or the end of a word.',
  pattern: 'A term is not a regular expression. Give each spelling as a variant.',
  link: 'Use a word that stands outside them.',
  empty: 'Rename or delete it.',
  long: 'Shorten or delete it.',
};
