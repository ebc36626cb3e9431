import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { z } from 'zod';
import { comparisonKey } from '../fit/tasks';
import { distDir } from '../locations';

export interface Workshop {
  /** The folder that holds lexicon/ and keyphrases/. */
  data: string;
  /** Whether a task was asked for. */
  wants: (name: string) => boolean;
  /** For the command that is measured. */
  flags: string[];
  /** Where inputs that are made on the way are written. */
  scratch: string;
}

export interface Figures {
  task: string;
  language: string;
  /** By the name of each measure. */
  values: Record<string, number>;
}

export type Measure = (workshop: Workshop) => AsyncIterable<Figures> | Iterable<Figures>;

/** What the built command line prints. */
export const lexloom = (...args: string[]): string =>
  execFileSync(process.execPath, [join(distDir, 'node', 'cli.js'), ...args], {
    encoding: 'utf8',
    maxBuffer: Infinity,
    stdio: ['ignore', 'pipe', 'inherit'],
  });

export const linesOf = (text: string): string[] => text.split(/\r?\n/).filter((line) => line.trim() !== '');
export const readLines = (path: string): string[] => linesOf(readFileSync(path, 'utf8'));
export const parseLines = <Row>(lines: string[], row: z.ZodType<Row>): Row[] =>
  lines.map((line) => row.parse(JSON.parse(line)));

/** Gives the file's path. */
export function writeLines({ scratch }: Workshop, name: string, lines: string[]): string {
  writeFileSync(join(scratch, name), lines.map((line) => `${line}\n`).join(''));
  return join(scratch, name);
}

/** The wanted files of a folder whose names end so. A task is named by what comes before the first dot. */
export function filesOf({ data, wants }: Workshop, folder: string, ending: string) {
  return readdirSync(join(data, folder))
    .sort()
    .map((file) => ({ name: file.split('.')[0], path: join(data, folder, file) }))
    .filter(({ name, path }) => path.endsWith(ending) && wants(name));
}

/** The wanted `lexicon/NAME.KIND.json`. `beside` gives the path of a file that the task names. */
export const tasksOf = <Task>(workshop: Workshop, kind: string, task: z.ZodType<Task>) =>
  filesOf(workshop, 'lexicon', `.${kind}.json`).map(({ name, path }) => ({
    ...task.parse(JSON.parse(readFileSync(path, 'utf8'))),
    name,
    beside: (file: string) => join(dirname(path), file),
  }));

/** Phrases with the same key count as one. Text from PDFs has ligatures, where gold lists have their letters. */
export async function keyIn(language: string): Promise<(phrase: string) => string> {
  const key = await comparisonKey(language);
  return (phrase) => key(phrase.normalize('NFKC'));
}
