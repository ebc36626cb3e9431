/** ASCII, and the Arabic letters that have no variants. */
const PLAIN = /^[\w\u0627\u0628\u062a-\u063a\u0641-\u0648\u064a]*$/;
// Soft hyphens, joiners, emoji styles and skin tones, the Turkish dot left by lower-casing İ, Arabic vowel marks and tatweel.
const UNSEEN = /\u00ad|\u200c|\ufe0f|\u0307|\p{Emoji_Modifier}|[\u064b-\u065f]|\u0670|\u0640/gu;
/** Characters that writers use for one another: apostrophes, and the variants of Arabic and Persian letters. */
const VARIANTS: Record<string, string> = { '’': "'", أ: 'ا', إ: 'ا', آ: 'ا', ٱ: 'ا', ى: 'ي', ی: 'ي', ة: 'ه', ک: 'ك' };
const VARIANT = new RegExp(`[${Object.keys(VARIANTS).join('')}]`, 'g');

/** A token without what readers do not count as spelling: case, ligatures, a hashtag's sign, optional marks. */
export function fold(token: string): string {
  if (PLAIN.test(token)) return token.toLowerCase();
  const plain = token.normalize('NFKC').toLowerCase().replace(UNSEEN, '').replace(/^#/, '');
  return plain.replace(VARIANT, (variant) => VARIANTS[variant]) || token;
}
