import { stemmedLanguage } from './language';

export const dutch = stemmedLanguage('nl', {
  // Snowball leaves these plurals apart from their singular: auto's, molens, energieën.
  ending: /'s?$|(?<=\p{L}{3}e[lnr]?)s$|(?<=[ie]e)ën$/u,
  // It takes every ge- for a participle's, so "gebied" would be "bied", and lengthens the vowel of "rotoren" alone.
  mendStem: (stem, word) =>
    (word.startsWith('ge') && !stem.startsWith('ge') ? 'ge' : '') + stem.replace(/([aeou])\1(?=[^aeiou]$)/, '$1'),
});
