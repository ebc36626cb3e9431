export interface Document {
  id: string;
  title?: string;
  text: string;
  /** The day it was written, as YYYY-MM-DD. */
  date?: string;
  /** Its right keyphrases, if it comes with any. */
  keyphrases?: string[];
}

/** The text with its title in front, as keyphrase methods read it. */
export const titled = ({ title, text }: Pick<Document, 'title' | 'text'>): string =>
  title ? `${title}\n\n${text}` : text;

/** Where a titled text goes on after its title. */
export const bodyStart = (title: string): number => titled({ title, text: '' }).length;
