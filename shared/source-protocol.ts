import { z } from 'zod';
import type { ComparisonOptions, ImportedPrediction } from './evaluation/options';
import type { LabelCount } from './formats/labels';
import { readOptions } from './formats/read-options';
import { packetSchema, type Packet } from './formats/packets/packet';
import type { Preview } from './formats/preview';
import type { Job } from './job';
import type { Model } from './keyphrases/model';
import type { Lexicon } from './lexicon/editing/entry';
import type { RatingTable } from './ratings/analysis/rating-table';
import type { ReturnedFile } from './ratings/returned-files';

export const sourceId = z.string().regex(/^[0-9a-f]{16,64}$/);
/** An imported source, and those that come before it in the same corpus. */
const sourceInCorpus = z.object({ source: sourceId, after: z.array(sourceId) });
const path = z.string().min(1);
const onePath = z.object({ paths: z.tuple([path]) });
const files = z.object({ paths: z.array(path).min(1), options: readOptions.default({}) });

/** What each call on files takes. Files and folders always travel in `paths`, where the host can vet them. */
export const sourceRequests = {
  listExtensions: z.object({}),
  previewFiles: files,
  countLabels: files,
  importFiles: files,
  importSample: z.object({}),
  countRepeats: sourceInCorpus,
  dropRepeats: sourceInCorpus.extend({ keepDuplicates: z.boolean() }),
  readLexicon: onePath,
  readGold: onePath,
  readRanking: onePath,
  readPredictions: onePath,
  readModel: onePath,
  readPacket: onePath,
  /** The one path is a folder. */
  writePackets: onePath.extend({ packets: z.array(packetSchema) }),
  readReturned: files,
  readRatings: onePath,
  unpackProject: onePath,
  importVectors: onePath,
};

export interface ImportedSource {
  /** A hash of the documents: the same ones imported again get the same id. */
  id: string;
  name: string;
  documents: number;
  /** What was skipped or left unread, a sentence each. */
  warnings: string[];
}

/** How many documents of a source say nothing new. */
export interface Repeats {
  /** Those that an earlier source holds, with the same title, date and text. */
  copies: number;
  /** The others that repeat an earlier document but for "RT", handles, links, letter case and spacing. */
  duplicates: number;
}

export interface ImportedVectors {
  /** A hash of the file, which `expand` takes as `vectors.file`. */
  id: string;
  name: string;
  words: number;
  dimensions: number;
}

interface SourceResults {
  /** The endings of the files that can be imported, without their dots. */
  listExtensions: string[];
  previewFiles: Preview;
  countLabels: LabelCount[];
  importFiles: ImportedSource;
  importSample: ImportedSource;
  countRepeats: Repeats;
  dropRepeats: Pick<ImportedSource, 'id' | 'documents'>;
  readLexicon: Lexicon;
  readGold: Pick<ComparisonOptions, 'gold' | 'rated'> & { name: string };
  readRanking: { name: string; terms: string[] };
  readPredictions: ImportedPrediction;
  readModel: { model: Model; name: string };
  readPacket: Packet;
  /** The names of the new files. */
  writePackets: string[];
  /** A file that cannot be read gives the reason, and does not hold up the others. */
  readReturned: (ReturnedFile | { refusal: string })[];
  readRatings: { table: RatingTable; fileName: string };
  /** Its encoded rows. Its texts and vectors are in the data folder by then. */
  unpackProject: string[];
  importVectors: ImportedVectors;
}

export type SourceCallName = keyof typeof sourceRequests;
export type SourceRequest<Name extends SourceCallName> = z.input<(typeof sourceRequests)[Name]>;
export type CheckedSourceRequest<Name extends SourceCallName> = z.output<(typeof sourceRequests)[Name]>;
export type SourceResult<Name extends SourceCallName> = SourceResults[Name];

/** Checks a request against its schema and answers it. Rejects with a `UserError` for what the user can mend. */
export type SourceCalls = <Name extends SourceCallName>(
  name: Name,
  request: SourceRequest<Name>,
  job?: Job,
) => Promise<SourceResult<Name>>;
