import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { titled, type Document } from '#shared/document';
import { writeJsonLines } from '#shared/files/write-json-lines';
import { isLexical, tokenize } from '#shared/text/tokenize';
import { readSourceDocuments } from '../../electron/sources/read-documents';
import { taskFile } from '../fit/tasks';

/** One call of the command line, and which of its paper's tables it stands for. */
interface Step {
  title: string;
  /** For a comparison, the folder that gets its tables, plots and run file. */
  name?: string;
  command: string[];
}

/** The steps for a paper, given the data folder and one for the inputs that have to be made. */
type Paper = (data: string, made: string) => Promise<Step[]>;

const BASELINES = 'frequency,tfidf,embedding,tds,termhood';
const METHODS_OF_2021 = `${BASELINES},rake,textrank,corpus-independent,positionrank,cnw,sarna,tc-lstm,dske`;
/** The papers score single words, so phrases stay out of the lists. */
const WORDS_ONLY = ['rake.maxWords=1', 'dske.lexiconSize=0', 'dske-seeded.lexiconSize=0', 'la-dske.lexiconSize=0'];
/** The paper does not name its seeds for Inspec. These were chosen for its subject, before any run. */
const INSPEC_SEEDS = 'algorithm,software,network';

const each = (flag: string, values: string[]) => values.flatMap((value) => [flag, value]);

async function documentsOf(path: string): Promise<Document[]> {
  const documents: Document[] = [];
  for await (const document of readSourceDocuments([path])) documents.push(document);
  return documents;
}

/** A task's corpus, and the arguments for its gold list, contrasts and first set of seeds. */
async function task(data: string, name: string): Promise<[corpus: string, ...flags: string[]]> {
  const path = (file: string) => join(data, 'lexicon', file);
  const { corpus, gold, contrast, seedSets } = taskFile.parse(
    JSON.parse(await readFile(path(`${name}.task.json`), 'utf8')),
  );
  return [
    path(corpus),
    '--gold',
    path(gold),
    '--seeds',
    seedSets[0].join(),
    '--keep-seeds',
    ...each('--contrast', contrast.map(path)),
  ];
}

/** As in the papers, 1,000 tweets are ranked with vectors trained on many more. */
async function tweets(data: string): Promise<string[]> {
  return [...(await task(data, 'abuse-1k')), '--train-on', join(data, 'lexicon', 'abuse-25k.jsonl')];
}

/** Titles and abstracts as one corpus, and the words of their keyphrases as its gold set. */
async function inspec(data: string, made: string): Promise<string[]> {
  const documents = await documentsOf(join(data, 'keyphrases', 'inspec-valid.jsonl'));
  const words = new Set<string>();
  for (const phrase of documents.flatMap(({ keyphrases = [] }) => keyphrases)) {
    tokenize(phrase, (token, _start, kind) => isLexical(kind) && words.add(token.toLowerCase()));
  }
  const corpus = join(made, 'inspec.jsonl');
  const gold = join(made, 'inspec-words.txt');
  await writeFile(corpus, writeJsonLines(documents.map((document) => ({ id: document.id, text: titled(document) }))));
  await writeFile(gold, [...words].join('\n'));
  const contrast = join(data, 'lexicon', 'general-tweets.jsonl');
  return [corpus, '--gold', gold, '--seeds', INSPEC_SEEDS, '--keep-seeds', '--contrast', contrast, '--k', '1000,3400'];
}

const dske2021: Paper = async (data, made) => {
  const words = each('--option', WORDS_ONLY);
  const onTweets = ['compare', ...(await tweets(data)), ...words];
  const onInspec = ['compare', ...(await inspec(data, made)), ...words, '--methods', METHODS_OF_2021];
  const moreContrasts = ['news-tweets', 'corruption', 'wind', 'mixed-en'].map((name) =>
    join(data, 'lexicon', `${name}.jsonl`),
  );
  return [
    {
      title: 'Tables 6 and 7',
      name: 'table-6',
      command: [...onTweets, '--methods', `${METHODS_OF_2021},dske-seeded,default`],
    },
    {
      title: 'Tables 9 to 11',
      name: 'table-9',
      command: ['compare', ...(await task(data, 'wind')), '--analysis', 'phrases'],
    },
    { title: 'Table 12, stemmed', name: 'table-12', command: onInspec },
    { title: 'Table 12, exact', name: 'table-12-exact', command: [...onInspec, '--matching', 'exact'] },
    {
      title: 'Figures 3 to 5, and tables 8 and 13 to 17',
      name: 'analyses',
      command: [...onTweets, '--analysis', 'seeds,vectors,neighbours,ablation,no-seeds,t-test,language-agnostic'],
    },
    {
      title: 'Table 3',
      name: 'table-3',
      command: [...onTweets, ...each('--contrast', moreContrasts), '--analysis', 'language-agnostic'],
    },
  ];
};

const dske2020: Paper = async (data, made) => {
  const [corpus, ...flags] = await tweets(data);
  const half = join(made, 'first-500.jsonl');
  await writeFile(half, writeJsonLines((await documentsOf(corpus)).slice(0, 500)));
  return [
    {
      title: 'Table 2 on 1,000 tweets, table 3 and figure 1',
      name: 'table-3',
      command: ['compare', corpus, ...flags, '--methods', `dske-2020,sarna,${BASELINES}`],
    },
    { title: 'Table 2 on 500 tweets', name: 'table-2', command: ['compare', half, ...flags, '--methods', 'dske-2020'] },
    { title: 'Other sizes', name: 'sizes', command: ['compare', corpus, ...flags, '--analysis', 'corpus-size'] },
  ];
};

const keyphraseSet = (data: string, name: string) => join(data, 'keyphrases', `${name}.jsonl`);

const dbn: Paper = (data) =>
  Promise.resolve([
    {
      title: 'Table 2',
      name: 'table-2',
      command: ['compare', keyphraseSet(data, 'nus-valid'), '--methods', 'dbn,tfidf,default'],
    },
  ]);

const bilstm: Paper = (data, made) => {
  const model = join(made, 'bilstm.json');
  const compare = (set: string, methods: string) => [
    'compare',
    keyphraseSet(data, set),
    '--model',
    model,
    '--methods',
    methods,
  ];
  return Promise.resolve([
    ...['arabic-wiki-valid', 'akec-valid', 'inspec-valid', 'nus-valid'].map((set) => ({
      title: `Tables 1 and 2, for ${set}`,
      command: ['keyphrases', keyphraseSet(data, set), '--statistics'],
    })),
    {
      title: 'Training',
      command: ['train', keyphraseSet(data, 'arabic-wiki-train'), '--method', 'bilstm', '--out', model],
    },
    { title: 'Table 4', name: 'table-4', command: compare('akec-valid', 'tfidf,kp-miner,default') },
    {
      title: 'Table 5',
      name: 'table-5',
      command: compare('arabic-wiki-valid', 'kp-miner,tfidf,title-similarity,hybrid,morphke,default'),
    },
  ]);
};

export const PAPERS = new Map(Object.entries({ 'dske-2021': dske2021, 'dske-2020': dske2020, dbn, bilstm }));
