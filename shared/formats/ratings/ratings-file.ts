import * as zm from 'zod/mini';
import { parseVersioned } from '../../files/versioned';
import type { Answers } from '../../ratings/answers';
import { fits, kindOf, screenAt, screenCount } from '../../ratings/kinds';
import { addressee, versionFor, type Packet } from '../../ratings/packet';
import { index, TOP_RATING, type Question } from '../../ratings/sheet';
import type { Answer } from '../../ratings/study';

export const RATINGS_FILE = { format: 'lexloom-ratings', version: 2 } as const;

export const answerSchema = zm.object({
  place: index,
  rating: zm.nullable(zm.union([index.check(zm.maximum(TOP_RATING)), zm.array(index)])),
  comment: zm.optional(zm.string()),
  time: index,
});

/** Each names its term, or its four `terms`, so that the file can be read without the study. */
const namedAnswer = zm.extend(answerSchema, {
  term: zm.optional(zm.string()),
  terms: zm.optional(zm.array(zm.string())),
  documentId: zm.optional(zm.string()),
  hit: zm.optional(index),
  practice: zm.optional(zm.boolean()),
});

export const termsOf = ({ term, terms }: zm.infer<typeof namedAnswer>): string[] =>
  term === undefined ? (terms ?? []) : [term];

const schema = zm
  .object({
    format: zm.literal(RATINGS_FILE.format),
    version: zm.literal([1, RATINGS_FILE.version]),
    ...addressee,
    answers: zm.array(namedAnswer),
  })
  .check(
    zm.refine(
      (file) =>
        file.answers.every((answer) => fits(file, answer.rating) && termsOf(answer).length === kindOf(file).perScreen),
      { path: ['answers'] },
    ),
  );

/** What an annotator sends back. */
export type RatingsFile = zm.infer<typeof schema>;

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
