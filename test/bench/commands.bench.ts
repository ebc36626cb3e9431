/** Each command as a whole process, on a small and a large input, with its peak memory. The first to read an input fills the cache. */
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { TAGGED_FORMAT_IDS } from '#shared/formats/tagged/format-ids';
import { lexiconTask, type Benchmark } from './harness';
import { LARGE_TAGGED_FORMATS, largeCorpus } from './large-corpus';
import { lexloom, medianRuns } from './processes';

const benchmark: Benchmark = async (dataDir) => {
  const folder = await mkdtemp(join(tmpdir(), 'lexloom-bench-'));
  const figures = [];
  function time(measure: string, args: string[], { runs = 1, atMost = undefined } = {}) {
    const [{ seconds, megabytes }] = medianRuns(runs, () => lexloom(args, folder));
    figures.push({ measure, value: seconds, unit: 's', megabytes, atMost });
    return seconds;
  }

  const { corpus, gold, seedSets } = await lexiconTask(dataDir, 'abuse-25k');
  const inputs = {
    'abuse-25k': corpus,
    '100,000 posts': await largeCorpus(dataDir, 1e5),
    'a million posts': await largeCorpus(dataDir, 1e6),
  };
  const first = {};
  for (const [name, path] of Object.entries(inputs)) {
    const expand = ['expand', path, '--seeds', seedSets[0].join()];
    first[name] = time(`${name}: expand`, expand);
    time(`${name}: expand again`, expand, path === corpus ? { runs: 5, atMost: 0.5 } : {});
    time(`${name}: concordance`, ['concordance', path, '--term', 'people', '--format', 'json']);
    for (const format of path === corpus ? TAGGED_FORMAT_IDS : LARGE_TAGGED_FORMATS)
      time(`${name}: match, as ${format}`, ['match', path, '--lexicon', gold, '--format', format]);
  }
  figures.push({
    measure: 'a million posts against 100,000',
    value: first['a million posts'] / first['100,000 posts'],
    unit: '×',
    atMost: 12,
  });

  const set = (name: string) => join(dataDir, 'keyphrases', `${name}.jsonl`);
  await writeFile(join(folder, 'one.txt'), 'Tidal turbines turn the flow of the sea into electric power.');
  time('one sentence: keyphrases', ['keyphrases', join(folder, 'one.txt')]);
  time('kpcrowd: keyphrases', ['keyphrases', set('kpcrowd-train'), '--format', 'jsonl']);
  time('arabic-wiki: keyphrases', ['keyphrases', set('arabic-wiki-valid'), '--format', 'jsonl']);
  time('inspec: train', ['train', set('inspec-train'), '--out', join(folder, 'model.json')]);
  time('akec: train', ['train', set('akec-train'), '--out', join(folder, 'model.json')]);
  await rm(folder, { recursive: true });
  return figures;
};

export default benchmark;
