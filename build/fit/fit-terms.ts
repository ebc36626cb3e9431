/**
 * `npm run fit:terms -- FOLDER` fits the weights of `lexloom terms` on each `NAME.terms.json` in a folder, and on the
 * abstracts of `../keyphrases/inspec-train.jsonl`. With `--measure` it gives each task's F1 under weights that saw
 * nothing of its domain, which is its name up to a hyphen.
 */
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { range, sum } from 'd3-array';
import { rowLength } from '#shared/arrays/rows';
import type { Corpus } from '#shared/corpus/corpus';
import { logistic } from '#shared/neural/logistic';
import { judgedBy } from '#shared/terminology/termhood/columns';
import { describe, type Described } from '#shared/terminology/termhood/features';
import { directionOf } from '#shared/terminology/termhood/reading';
import { marksOf, WORD_CLASSES, type Tagger } from '#shared/terminology/termhood/tagger';
import { withAbbreviations } from '#shared/terminology/termhood/termhood';
import { LEAST_CHANCE, weigh, withFirstRound, type Round, type Weights } from '#shared/terminology/termhood/weigh';
import { Tag } from '#shared/text/tags';
import { rootDir } from '../locations';
import { fitLogistic } from './newton';
import { loadTermTasks, type TermTask } from './term-tasks';

const RIDGE = 150;
/** Nearly all phrases are not terms, so one of them stands for this many. */
const THINNING = 8;
/** The abstracts span many fields, but their keyphrases are only some of their terms. Their weights have this share. */
const ABSTRACTS_SHARE = 0.25;
const TAGGER = { markRidge: 40, classRidge: 2, steps: 20 };

const [, , folder, flag] = process.argv;
if (!folder) throw new Error('Name the folder that holds the tasks: npm run fit:terms -- FOLDER');
const { host, model, tasks, abstracts } = await loadTermTasks(folder);

const rounded = (values: Iterable<number>) => Array.from(values, (value) => Number(value.toFixed(3)));

/** From the abstracts alone, so that it has seen no task. */
function fitTagger(): Tagger {
  const learn = (label: (task: number, token: number) => number, ridge: number) => {
    const sets = abstracts.map(({ context, reading }, i) => ({
      ...context,
      reading,
      label: (token: number) => label(i, token),
    }));
    return rounded(directionOf(sets, ridge, TAGGER.steps));
  };
  const marks = abstracts.map(({ context, runs, labels }) =>
    marksOf(judgedBy(context.corpus, runs), labels.map(Number)),
  );
  const tags = abstracts.map(({ context }) => context.corpus.tokens.tags);
  return {
    classes: WORD_CLASSES.map((tag) => learn((task, token) => Number(tags[task][token] === tag), TAGGER.classRidge)),
    marks: range(3).map((mark) => learn((task, token) => marks[task][mark][token], TAGGER.markRidge)),
  };
}
const tagger = fitTagger();

interface Example {
  task: TermTask;
  described: Described;
}

/** Without the model, a tagged corpus is also learned from without tags and general vectors, as most languages have none. */
async function examplesOf(own: TermTask[], usesModel: boolean): Promise<Example[]> {
  const examples = [];
  for (const task of own) {
    const { context, runs, runOf, reading } = task;
    const corpora = usesModel || !context.corpus.rules.hasFullTags ? [] : [untagged(context.corpus)];
    for (const corpus of [context.corpus, ...corpora]) {
      const read = usesModel ? { model, reading, tagger } : undefined;
      examples.push({ task, described: await describe({ ...context, corpus }, runs, runOf, read) });
    }
  }
  return examples;
}

const untagged = (corpus: Corpus): Corpus => ({
  ...corpus,
  id: `${corpus.id} untagged`,
  rules: { ...corpus.rules, hasGeneralVectors: false },
  allRules: corpus.allRules.map((rules) => ({ ...rules, hasGeneralVectors: false })),
  tokens: { ...corpus.tokens, tags: corpus.tokens.tags.map(() => Tag.unknown) },
});

function fitRound(examples: Example[], ofAbstracts?: Round): Round {
  function fitKind(kind: keyof Round, thinning: number): number[] {
    const rows = examples.flatMap(({ task: { runs, labels }, described: { columns } }) =>
      range(labels.length)
        .filter(
          (run) => (rowLength(runs.words, run) === 1) === (kind === 'word') && (labels[run] || run % thinning === 0),
        )
        .map((run) => ({
          values: Float32Array.from(columns, (column) => column[run]),
          label: labels[run],
          weight: labels[run] ? 1 : thinning,
        })),
    );
    const own = fitLogistic(rows, RIDGE, examples[0].described.space.table.kernels);
    return rounded(own.map((weight, i) => weight + ABSTRACTS_SHARE * ((ofAbstracts?.[kind][i] ?? weight) - weight)));
  }
  return { word: fitKind('word', 1), phrase: fitKind('phrase', THINNING) };
}

function fit(examples: Example[], ofAbstracts?: Weights): Weights {
  const first = fitRound(examples, ofAbstracts?.first);
  const again = examples.map(({ task, described }) => ({ task, described: withFirstRound(described, first) }));
  return { first, second: fitRound(again, ofAbstracts?.second) };
}

function measure(weights: Weights, { task: { stems, gold, pairs }, described }: Example) {
  const logOdds = withAbbreviations(weigh(described, weights), pairs);
  const found = new Set(stems.filter((_, i) => logistic(logOdds[i]) >= LEAST_CHANCE));
  const right = sum(found, (each) => Number(gold.has(each)));
  return {
    f1: (2 * right) / (found.size + gold.size),
    counts: `${right} right of ${found.size} listed and ${gold.size} wanted`,
  };
}

async function fitAll(kind: 'plain' | 'model'): Promise<Weights> {
  const ofAbstracts = fit(await examplesOf(abstracts, kind === 'model'));
  const examples = await examplesOf(tasks, kind === 'model');
  const scores = [];
  for (const domain of new Set(flag === '--measure' ? tasks.map((task) => task.domain) : [])) {
    const weights = fit(
      examples.filter(({ task }) => task.domain !== domain),
      ofAbstracts,
    );
    for (const own of examples) {
      if (own.task.domain !== domain || own.described.corpus !== own.task.context.corpus) continue;
      const { f1, counts } = measure(weights, own);
      console.log(`${kind} ${own.task.name} F1 ${f1.toFixed(3)}: ${counts}`);
      scores.push(f1);
    }
  }
  if (scores.length > 0) console.log(`${kind} mean F1 ${(sum(scores) / scores.length).toFixed(3)}`);
  return fit(examples, ofAbstracts);
}

const fitted = { model: await fitAll('model'), plain: await fitAll('plain'), tagger };
await writeFile(join(rootDir, 'shared/terminology/termhood/weights.json'), `${JSON.stringify(fitted)}\n`);
await host.close();
