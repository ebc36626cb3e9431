import { fold } from '../fold';
import { stemmedLanguage } from './language';

/** A capital is often typed without its accent, as in "l'Etat", so a word's first accent does not count. */
export const french = stemmedLanguage('fr', {
  spell: (token) => fold(token).replace(/^[àâéèêîô](?=.)/, (letter) => letter.normalize('NFD')[0]),
});
