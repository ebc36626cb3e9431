import type { z } from 'zod';
import type { Job } from '../job';
import type { MethodSummary } from '../method-summary';
import { UserError } from '../user-error';
import type { VectorContext } from '../vectors/spaces';
import type { Phrase } from './phrases';

export interface ScoredPhrase extends Phrase {
  score: number;
}

/** Several times as fast as spreading the phrase. */
export const scored = ({ places, length }: Phrase, score: number): ScoredPhrase => ({ places, length, score });

/** A document's best phrases, best first. An extractor outlives the call that prepared it, so each use brings its job. */
export type Extractor = (document: number, limit: number, job: Job) => ScoredPhrase[] | Promise<ScoredPhrase[]>;

/** A document to learn from. */
export interface Example {
  document: number;
  /** The words of each of its keyphrases that occurs in it. */
  keyphrases: number[][];
  /** How many keyphrases it has, absent ones included. */
  total: number;
}

export interface KeyphraseTraining extends VectorContext {
  examples: Example[];
  randomSeed: number;
  /** Call it after each epoch or round. */
  reportLoss: (loss: number) => void;
}

/** The corpus that a method gets has each document's title in front of its text. */
export interface KeyphraseMethod extends MethodSummary {
  options?: z.ZodType;
  /** `parameters` are what `train` returned, read back from a model file. `options` fit the method's schema. */
  prepare: (context: VectorContext, parameters?: unknown, options?: unknown) => Extractor | Promise<Extractor>;
  /** Returns plain JSON data. */
  train?: (training: KeyphraseTraining) => Promise<unknown>;
}

export function parseParameters<Parameters>(schema: z.ZodType<Parameters>, parameters: unknown): Parameters {
  const { data, error } = schema.safeParse(parameters);
  if (error) throw new UserError(`The model is damaged at ${error.issues[0].path.join('.') || 'its parameters'}.`);
  return data;
}

/** The `limit` best phrases. Of equals, the one that comes first in the document wins. */
export function best<Scored extends ScoredPhrase>(phrases: Scored[], limit: number): Scored[] {
  return phrases.sort((a, b) => b.score - a.score || a.places[0] - b.places[0] || b.length - a.length).slice(0, limit);
}
