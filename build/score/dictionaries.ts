/** Measures of a dictionary that `grow` makes from two thirds of a corpus, on the last third. Lexloom sees no label. */
import { mean, rollups, sort } from 'd3-array';
import { z } from 'zod';
import { scoresAt } from '#shared/evaluation/metrics';
import { writeCsv } from '#shared/files/write-csv';
import { lexloom, linesOf, parseLines, readLines, tasksOf, writeLines, type Measure } from './workshop';

const NEW_TERMS = 500;

const dictionaryTask = z.object({
  corpus: z.string(),
  lang: z.string(),
  seeds: z.record(z.string(), z.array(z.string())),
});
const labelled = z.object({ id: z.string(), text: z.string(), label: z.string() });
const sorted = z.object({ id: z.string(), category: z.string().nullable() });

/** A line of `match` as a line of `score`. Every hit counts, negated or not, and a tie gives no category. */
const byMostHits = z
  .object({ id: z.string(), matches: z.array(z.object({ categories: z.array(z.string()) })) })
  .transform(({ id, matches }) => {
    const names = matches.flatMap(({ categories }) => categories);
    const counts = sort(
      rollups(names, ({ length }) => length, String),
      ([, count]) => -count,
    );
    const isClear = counts.length === 1 || (counts.length > 1 && counts[0][1] > counts[1][1]);
    return { id, category: isClear ? counts[0][0] : null };
  });

const sortWith = (command: string, line: z.ZodType<z.infer<typeof sorted>>): Measure =>
  function* (workshop) {
    for (const { name, beside, corpus, lang, seeds } of tasksOf(workshop, 'dictionary', dictionaryTask)) {
      const learned = parseLines(readLines(beside(corpus)), labelled);
      const heldOut = learned.splice(Math.floor((learned.length * 2) / 3));
      const unlabelled = (file: string, documents: typeof learned) =>
        writeLines(
          workshop,
          file,
          documents.map(({ id, text }) => JSON.stringify({ id, text })),
        );
      const seedRows = Object.entries(seeds).flatMap(([category, terms]) => terms.map((term) => [term, category]));
      const seedFile = writeLines(workshop, 'seeds.csv', linesOf(writeCsv(['term', 'categories'], seedRows)));

      const growing = ['--lexicon', seedFile, '--lang', lang, '--top', `${NEW_TERMS}`, '--format', 'json'];
      const grown = lexloom('grow', unlabelled('learned.jsonl', learned), ...growing, ...workshop.flags);
      const sorting = ['--lexicon', writeLines(workshop, 'grown.json', [grown]), '--lang', lang, '--format', 'jsonl'];
      const answers = parseLines(linesOf(lexloom(command, unlabelled('held-out.jsonl', heldOut), ...sorting)), line);

      const labels = new Map(heldOut.map(({ id, label }) => [id, label]));
      const f1Of = (label: string) => {
        const hits = answers.filter(({ category }) => category === label).map(({ id }) => labels.get(id) === label);
        return scoresAt(hits, hits.length, heldOut.filter((each) => each.label === label).length).f;
      };
      yield { task: name, language: lang, values: { 'macro F1': mean(Object.keys(seeds), f1Of) ?? 0 } };
    }
  };

export const dictionary = sortWith('match', byMostHits);
export const documents = sortWith('score', sorted);
