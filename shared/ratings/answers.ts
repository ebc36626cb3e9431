import type { Answer } from './study';

/** The answers that stand in one assignment, by place. */
export type Answers = ReadonlyMap<number, Answer>;

const contentOf = ({ rating, comment = '' }: Answer) => `${String(rating)} ${comment}`;

/** The later answer stands. A tie goes by content, so that the order in which they arrive never matters. */
function replaces(answer: Answer, standing: Answer | undefined): boolean {
  if (!standing) return true;
  return answer.time === standing.time ? contentOf(answer) > contentOf(standing) : answer.time > standing.time;
}

export function latestAnswers<Given extends Answer>(answers: Iterable<Given>): ReadonlyMap<number, Given> {
  const latest = new Map<number, Given>();
  for (const answer of answers) if (replaces(answer, latest.get(answer.place))) latest.set(answer.place, answer);
  return latest;
}

/** The answers that add to or replace the standing ones. */
export function newerAnswers(answers: Iterable<Answer>, standing: Answers): Answer[] {
  return [...latestAnswers(answers).values()].filter((answer) => replaces(answer, standing.get(answer.place)));
}

/** Dates a new answer. It replaces the standing one even if that came from a clock that runs ahead. */
export function answerNow(answer: Omit<Answer, 'time'>, standing: Answers): Answer {
  return { ...answer, time: Math.max(Date.now(), (standing.get(answer.place)?.time ?? 0) + 1) };
}
