import { unescaped } from './escapes';

/** ASCII, and the Arabic letters that have no variants. */
const PLAIN = /^[\w\u0627\u0628\u062a-\u063a\u0641-\u0648\u064a]*$/;
const BARE_ARABIC = /^[\u0621-\u063a\u0641-\u064a]*$/;
// Invisible marks, emoji styles and skin tones, the Turkish dot left by lower-casing İ, vowel marks and tatweel.
const UNSEEN = /\p{Cf}|\ufe0f|\u0307|\p{Emoji_Modifier}|[\u064b-\u065f]|\u0670|\u0640|(?=\p{Mn})[\u0591-\u05c7]/gu;
/** Characters that writers use for one another: apostrophes, quotes, and the variants of Arabic and Persian letters. */
const VARIANTS = new Map(
  Object.entries({ "'": '’‘ʼ`׳', '"': '״', oe: 'œ', ا: 'أإآٱ', ي: 'ىی', ه: 'ة', ك: 'ک' }).flatMap(([usual, variants]) =>
    Array.from(variants, (variant) => [variant, usual]),
  ),
);
const VARIANT = new RegExp(`[${[...VARIANTS.keys()].join('')}]`);

function withoutVariants(text: string): string {
  if (!VARIANT.test(text)) return text;
  let plain = '';
  for (const character of text) plain += VARIANTS.get(character) ?? character;
  return plain;
}

/** A token without what readers do not count as spelling: case, ligatures, a hashtag's sign, optional marks. */
export function fold(token: string): string {
  if (PLAIN.test(token)) return token.toLowerCase();
  if (BARE_ARABIC.test(token)) return withoutVariants(token);
  // Normalising would make the acute accent a space.
  const plain = unescaped(token).replaceAll('´', "'").normalize('NFKC').toLowerCase().replace(UNSEEN, '');
  return withoutVariants(plain.replace(/^#(?=.)/, '')) || token;
}
