import * as z from 'zod/mini';
import { parseVersioned } from '../../files/versioned';
import type { Answers } from '../../ratings/answers';
import { fits, kindOf, screenAt, screenCount } from '../../ratings/kinds';
import { addressee, versionFor, type Packet } from '../../ratings/packet';
import { index, TOP_RATING, type Question } from '../../ratings/sheet';
import type { Answer } from '../../ratings/study';

export const RATINGS_FILE = { format: 'lexloom-ratings', version: 2 } as const;

export const answerSchema = z.object({
  place: index,
  rating: z.nullable(z.union([index.check(z.maximum(TOP_RATING)), z.array(index)])),
  comment: z.optional(z.string()),
  time: index,
});

/** Each names its term, or its four `terms`, so that the file can be read without the study. */
const namedAnswer = z.extend(answerSchema, {
  term: z.optional(z.string()),
  terms: z.optional(z.array(z.string())),
  documentId: z.optional(z.string()),
  hit: z.optional(index),
  practice: z.optional(z.boolean()),
});

export const termsOf = ({ term, terms }: z.infer<typeof namedAnswer>): string[] =>
  term === undefined ? (terms ?? []) : [term];

const schema = z
  .object({
    format: z.literal(RATINGS_FILE.format),
    version: z.literal([1, RATINGS_FILE.version]),
    ...addressee,
    answers: z.array(namedAnswer),
  })
  .check(
    z.refine(
      (file) =>
        file.answers.every((answer) => fits(file, answer.rating) && termsOf(answer).length === kindOf(file).perScreen),
      { path: ['answers'] },
    ),
  );

/** What an annotator sends back. */
export type RatingsFile = z.infer<typeof schema>;

export function writeRatingsFile(packet: Packet, answers: Answers): string {
  const { study, assignmentId, annotator, round, question, items, practice } = packet;
  const file: RatingsFile = {
    format: RATINGS_FILE.format,
    version: versionFor(packet),
    study,
    assignmentId,
    annotator,
    round,
    question,
    answers: Array.from({ length: screenCount(packet, items) }, (_, place) => {
      const answer = answers.get(place);
      const shown = screenAt(packet, items, place);
      const [{ term, document, hit }] = shown;
      const about =
        shown.length > 1 ? { terms: shown.map((item) => item.term) } : { term, documentId: document?.id, hit };
      return answer ? [{ ...about, ...answer, practice: place < practice || undefined }] : [];
    }).flat(),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function parseRatingsFile(json: string, fileName: string): RatingsFile {
  return parseVersioned(json, fileName, { ...RATINGS_FILE, noun: 'ratings file', schema });
}

/** The file's answers, if each answers the question about the items that the assignment has in its place. */
export function answersAbout(
  file: RatingsFile,
  asking: { question?: Question },
  items: readonly ({ term: string; formerTerms?: string[] } | undefined)[],
): Answer[] | undefined {
  const isAbout = (answer: RatingsFile['answers'][number]) => {
    const shown = screenAt(asking, items, answer.place);
    return termsOf(answer).every((term, i) => shown[i]?.term === term || shown[i]?.formerTerms?.includes(term));
  };
  const isOwn =
    kindOf(file) === kindOf(asking) && file.answers.every((each) => fits(asking, each.rating) && isAbout(each));
  return isOwn ? file.answers.map((answer) => answerSchema.parse(answer)) : undefined;
}
