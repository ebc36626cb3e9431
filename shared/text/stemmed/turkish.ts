import { fold } from '../fold';
import { stemmedLanguage } from './language';

/** The small letter of I is ı, and what follows an apostrophe is a name's case ending. */
export const turkish = stemmedLanguage('tr', { spell: (token) => fold(token.replaceAll('I', 'ı')).split("'")[0] });
