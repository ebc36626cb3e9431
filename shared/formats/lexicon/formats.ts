import { csv } from './csv';
import type { LexiconFormat } from './format';
import { html } from './html';
import { json } from './json';
import { list } from './list';
import { liwc, liwcTable } from './liwc';
import { quanteda } from './quanteda';
import { skos } from './skos';
import { spacy } from './spacy';
import { tbx } from './tbx';

/** Every format in which a lexicon is written. */
export const lexiconFormats: LexiconFormat[] = [csv, json, list, spacy, liwc, liwcTable, quanteda, tbx, skos, html];

/** Of those that are also read. */
export const lexiconExtensions = lexiconFormats.flatMap(({ extensions, read }) => (read ? extensions : []));
