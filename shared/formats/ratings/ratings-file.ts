import * as z from 'zod/mini';
import { parseVersioned } from '../../files/versioned';
import type { Answers } from '../../ratings/answers';
import { addressee, type Packet } from '../../ratings/packet';
import { index, TOP_RATING } from '../../ratings/sheet';
import type { Answer } from '../../ratings/study';

export const RATINGS_FILE = { format: 'lexloom-ratings', version: 1 } as const;

export const answerSchema = z.object({
  place: index,
  rating: z.nullable(index.check(z.maximum(TOP_RATING))),
  comment: z.optional(z.string()),
  time: index,
});

const schema = z.object({
  format: z.literal(RATINGS_FILE.format),
  version: z.literal(RATINGS_FILE.version),
  ...addressee,
  /** Each names its term, so that the file can be read without the study. */
  answers: z.array(
    z.extend(answerSchema, { term: z.string(), documentId: z.optional(z.string()), practice: z.optional(z.boolean()) }),
  ),
});

/** What an annotator sends back. */
export type RatingsFile = z.infer<typeof schema>;

export function writeRatingsFile(packet: Packet, answers: Answers): string {
  const { study, assignmentId, annotator, round, items, practice } = packet;
  const file: RatingsFile = {
    ...RATINGS_FILE,
    study,
    assignmentId,
    annotator,
    round,
    answers: items.flatMap(({ term, document }, place) => {
      const answer = answers.get(place);
      return answer ? [{ term, documentId: document?.id, ...answer, practice: place < practice || undefined }] : [];
    }),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function parseRatingsFile(json: string, fileName: string): RatingsFile {
  return parseVersioned(json, fileName, { ...RATINGS_FILE, noun: 'ratings file', schema });
}

/** The file's answers, if each is about the term that the assignment has in its place. */
export function answersAbout(file: RatingsFile, terms: readonly (string | undefined)[]): Answer[] | undefined {
  const fits = file.answers.every(({ place, term }) => terms[place] === term);
  return fits ? file.answers.map((answer) => answerSchema.parse(answer)) : undefined;
}
