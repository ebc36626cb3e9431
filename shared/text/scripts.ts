/** The scripts of the languages that can be detected, by their ISO 15924 codes. Chinese and Japanese count as one. */
const SCRIPTS = 'Latn Arab Cyrl Grek Hebr Hani Hang Thai Deva Beng Gujr Armn'.split(' ');
const LETTER = new RegExp(
  SCRIPTS.map((script) =>
    script === 'Hani' ? '([\\p{sc=Hani}\\p{sc=Hira}\\p{sc=Kana}])' : `(\\p{sc=${script}})`,
  ).join('|'),
  'u',
);
const COMBINED: Partial<Record<string, string>> = { Hans: 'Hani', Hant: 'Hani', Jpan: 'Hani', Kore: 'Hang' };

/** The script of a token's first letter; empty for another script, or none. */
export function scriptOf(token: string): string {
  // Most words are told at once.
  if (/^[A-Za-z]/.test(token)) return 'Latn';
  if (/^[\u0621-\u063a\u0641-\u064a]/.test(token)) return 'Arab';
  const match = LETTER.exec(token);
  return match ? SCRIPTS[match.indexOf(match[0], 1) - 1] : '';
}

/** The script in which a language is usually written. */
export function usualScript(code: string): string {
  const { script = '' } = new Intl.Locale(code).maximize();
  return COMBINED[script] ?? script;
}
