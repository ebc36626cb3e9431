export interface Document {
  id: string;
  title?: string;
  text: string;
  /** When it was written, as exactly as is known: YYYY-MM-DD, YYYY-MM or YYYY. */
  date?: string;
  /** Its right keyphrases, if it comes with any. */
  keyphrases?: string[];
  /** The other filled cells of its row, such as a label or an author, by the names of their columns. */
  columns?: Record<string, string>;
}

/** The text with its title in front, as keyphrase methods read it. */
export const titled = ({ title, text }: Pick<Document, 'title' | 'text'>): string =>
  title ? `${title}\n\n${text}` : text;

/** Where a titled text goes on after its title. */
export const bodyStart = (title: string): number => titled({ title, text: '' }).length;
