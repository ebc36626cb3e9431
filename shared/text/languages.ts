/** The languages that have a stop list, as ISO 639-1 codes. Any other works without one. */
export const LANGUAGES: readonly string[] = (
  'af ar bg bn br ca cs da de el en eo es et eu fa fi fr ga gl gu ha he hi hr hu hy id it ja ko ku la lt lv mr ms nl ' +
  'no pl pt ro ru sk sl so st sv sw th tl tr uk ur vi yo zh zu'
).split(' ');

let names: Intl.DisplayNames | undefined;

/** The English name of a language, or the code itself when it names none. */
export function languageName(code: string): string {
  names ??= new Intl.DisplayNames('en', { type: 'language' });
  return names.of(code) ?? code;
}

/** "English" for one language, and "English (40 documents) and Arabic (1 document)" for several. */
export function describeLanguages(languages: readonly { code: string; documents: number }[]): string {
  const described = languages.map(({ code, documents }) => {
    const count = ` (${documents.toLocaleString('en')} document${documents === 1 ? '' : 's'})`;
    return languageName(code) + (languages.length > 1 ? count : '');
  });
  return new Intl.ListFormat('en-GB').format(described);
}
