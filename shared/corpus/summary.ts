export interface CorpusSummary {
  /** An ISO 639-1 code. */
  language: string;
  documents: number;
  words: number;
  /** Distinct words, inflections counted as one. */
  terms: number;
}
