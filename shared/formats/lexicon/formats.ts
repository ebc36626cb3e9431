import { csv } from './csv';
import type { LexiconFormat } from './format';
import { json } from './json';
import { list } from './list';

/** Every format in which a lexicon is read and written. */
export const lexiconFormats: LexiconFormat[] = [csv, json, list];

export const lexiconExtensions = lexiconFormats.flatMap(({ extensions }) => extensions);
