export interface Keyphrase {
  /** As written in the document. */
  phrase: string;
  /** Higher is better; the scale is the method's own. */
  score: number;
}

export interface DocumentKeyphrases {
  /** The document's place in the corpus, and its own id. */
  document: number;
  id: string;
  /** Best first. */
  keyphrases: Keyphrase[];
}

export interface KeyphrasePage {
  /** Documents in the whole corpus. */
  total: number;
  documents: DocumentKeyphrases[];
}
