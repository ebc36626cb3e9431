export interface Document {
  id: string;
  title?: string;
  text: string;
  /** The day it was written, as YYYY-MM-DD. */
  date?: string;
  /** Its right keyphrases, if it comes with any. */
  keyphrases?: string[];
}
