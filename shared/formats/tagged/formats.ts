import { arabicPaper } from './arabic-paper';
import { brat } from './brat';
import { conll } from './conll';
import { taggedCsv } from './csv';
import { doccano } from './doccano';
import type { TaggedFormatId } from './format-ids';
import { huggingFace } from './hugging-face';
import { jsonLines } from './json-lines';

/** The formats of other tools, which hold keyphrases as well as the matches of a lexicon. */
export const annotationFormats = { conll, brat, doccano, huggingface: huggingFace, abstracts: arabicPaper };

/** Every format in which tagged documents are written, by its name on the command line. */
export const taggedFormats = { jsonl: jsonLines, csv: taggedCsv, ...annotationFormats } satisfies Record<
  TaggedFormatId,
  unknown
>;
