export interface Hit {
  /** The document's place in the corpus. */
  document: number;
  /** The document's own id. */
  id: string;
  /** Offsets of the match in the document's text, in code points. */
  start: number;
  end: number;
  /** The match as written, with the rest of its sentence or post on either side. */
  before: string;
  match: string;
  after: string;
}

export interface Concordance {
  /** Hits in the whole corpus, however few were asked for. */
  total: number;
  hits: Hit[];
}
