/** F1 of each document's first keyphrases against all its gold ones, absent ones included, averaged over documents. */
import { mean } from 'd3-array';
import { z } from 'zod';
import { scoresAt } from '#shared/evaluation/metrics';
import { filesOf, keyIn, lexloom, linesOf, parseLines, readLines, writeLines, type Measure } from './workshop';

/** Enough to leave ten after those with one key have been joined. */
const ASKED = 50;

const annotated = z.object({
  id: z.string(),
  title: z.string(),
  text: z.string(),
  lang: z.string(),
  keyphrases: z.array(z.string()),
});
const extracted = z.object({ id: z.string(), keyphrases: z.array(z.object({ phrase: z.string() })) });

export const keyphrases: Measure = async function* (workshop) {
  for (const { name, path } of filesOf(workshop, 'keyphrases', '-valid.jsonl')) {
    const documents = parseLines(readLines(path), annotated);
    const language = documents[0].lang;
    const keyOf = await keyIn(language);
    const texts = documents.map(({ id, title, text }) => JSON.stringify({ id, title, text }));
    const flags = ['--lang', language, '--top', `${ASKED}`, '--format', 'jsonl', ...workshop.flags];
    const lines = linesOf(lexloom('keyphrases', writeLines(workshop, 'texts.jsonl', texts), ...flags));
    const rankings = new Map(parseLines(lines, extracted).map((each) => [each.id, each.keyphrases]));

    const judged = documents.map(({ id, keyphrases: gold }) => {
      const right = new Set(gold.map(keyOf));
      const found = new Set(rankings.get(id)?.map(({ phrase }) => keyOf(phrase)));
      return { hits: [...found].map((key) => right.has(key)), total: right.size };
    });
    const f1At = (k: number) => mean(judged, ({ hits, total }) => scoresAt(hits, k, total).f) ?? 0;
    yield { task: name, language, values: { 'F1@5': f1At(5), 'F1@10': f1At(10) } };
  }
};
