import { z } from 'zod';
import { sourceId } from '../corpus/corpus-ref';
import type { Means } from '../corpus/handlers';
import type { sourceRecord } from '../corpus/source-record';
import type { ComparisonOptions, ImportedPrediction } from '../evaluation/options';
import type { LabelCount } from '../formats/documents/labels';
import type { Preview } from '../formats/documents/preview';
import type { Shown } from '../formats/layout/layout';
import { layoutOptions } from '../formats/layout/layout-options';
import type { ReturnedFile } from '../formats/ratings/returned-files';
import { readOptions } from '../formats/tables/read-options';
import type { Model } from '../keyphrases/model';
import type { Lexicon } from '../lexicon/editing/entry';
import type { RatingTable } from '../ratings/analysis/rating-table';
import { packetSchema, type Packet } from '../ratings/packet';
import type { ImportedVectors } from '../storage/project';

/** An imported source, and those that come before it in the same corpus. */
const sourceInCorpus = z.object({ source: sourceId, after: z.array(sourceId) });
const path = z.string().min(1);
const onePath = z.object({ paths: z.tuple([path]) });
const table = onePath.extend({ options: layoutOptions.default({}) });
const files = z.object({ paths: z.array(path).min(1), options: readOptions.default({}) });

/** What each call on files takes. Files and folders always travel in `paths`, where the host can vet them. */
export const fileRequests = {
  listExtensions: z.object({}),
  previewFiles: files,
  countLabels: files,
  importFiles: files,
  importSample: z.object({}),
  countRepeats: sourceInCorpus,
  dropRepeats: sourceInCorpus.extend({ keepDuplicates: z.boolean() }),
  readLexicon: table,
  readGold: onePath,
  readRanking: onePath,
  readPredictions: onePath,
  readModel: onePath,
  readPacket: onePath,
  /** The one path is a folder. */
  writePackets: onePath.extend({ packets: z.array(packetSchema) }),
  readReturned: files,
  readRatings: table,
  unpackProject: onePath,
  importVectors: onePath,
  findModel: z.object({}),
  /** From this folder, or else from the download. */
  installModel: onePath.partial(),
  removeModel: z.object({}),
};

/** `id` is a hash of the documents: the same ones imported again get the same id. */
export type ImportedSource = Pick<z.infer<typeof sourceRecord>, 'id' | 'name' | 'documents' | 'warnings'>;

/** How many documents of a source say nothing new. */
export interface Repeats {
  /** Documents that an earlier source holds, with the same title, date and text. */
  copies: number;
  /** The others that repeat an earlier document but for "RT", handles, links, letter case and spacing. */
  duplicates: number;
}

/** One that is `packed` came with the app, and cannot be removed. */
export type ModelState = 'absent' | 'added' | 'packed';

export interface FileResults {
  /** The endings of the files that can be imported, without their dots. */
  listExtensions: string[];
  previewFiles: Preview;
  countLabels: LabelCount[];
  importFiles: ImportedSource;
  importSample: ImportedSource;
  countRepeats: Repeats;
  dropRepeats: Pick<ImportedSource, 'id' | 'documents'>;
  readLexicon: Shown<Lexicon>;
  readGold: Pick<ComparisonOptions, 'gold' | 'rated'> & { name: string };
  readRanking: { name: string; terms: string[] };
  readPredictions: ImportedPrediction;
  readModel: { model: Model; name: string };
  readPacket: Packet;
  /** The names of the new files. */
  writePackets: string[];
  /** A file that cannot be read gives the reason, and does not hold up the others. */
  readReturned: (ReturnedFile | { refusal: string })[];
  readRatings: Shown<{ table: RatingTable; fileName: string; repeats: number }>;
  /** Its encoded rows. Its texts and vectors are in the data folder by then. */
  unpackProject: string[];
  importVectors: ImportedVectors;
  findModel: ModelState;
  installModel: ModelState;
  removeModel: ModelState;
}

export type FileRequest<Name extends keyof FileResults> = z.output<(typeof fileRequests)[Name]>;
export type FileHandlers = {
  [Name in keyof FileResults]: (
    request: FileRequest<Name>,
    means: Means,
  ) => FileResults[Name] | Promise<FileResults[Name]>;
};
