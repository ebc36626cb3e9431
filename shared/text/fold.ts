const PLAIN_ASCII = /^\w*$/;
// Soft hyphens, joiners, emoji styles and skin tones, the Turkish dot left by lower-casing İ, Arabic vowel marks and tatweel.
const UNSEEN = /\u00ad|\u200c|\ufe0f|\u0307|\p{Emoji_Modifier}|[\u064b-\u065f]|\u0670|\u0640/gu;

/** A token without what readers do not count as spelling: case, ligatures, a hashtag's sign, optional marks. */
export function fold(token: string): string {
  if (PLAIN_ASCII.test(token)) return token.toLowerCase();
  const folded = token.normalize('NFKC').toLowerCase().replace(UNSEEN, '').replaceAll('’', "'").replace(/^#/, '');
  return folded || token;
}
