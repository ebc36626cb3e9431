/** `match` and `score` by counts beside an Aho-Corasick script, as whole processes, and their memory on a large corpus. */
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Benchmark } from './harness';
import { largeCorpus } from './large-corpus';
import { lexloom, medianRuns, peers, timed } from './processes';

const benchmark: Benchmark = async (dataDir) => {
  const { python, script } = peers(dataDir);
  const folder = await mkdtemp(join(tmpdir(), 'lexloom-bench-'));
  const lists = await Promise.all(
    ['abusive', 'negative'].map((name) => readFile(join(dataDir, 'lexicon', `${name}.gold.txt`), 'utf8')),
  );
  const terms = join(folder, 'terms.txt');
  await writeFile(terms, [...new Set(lists.flatMap((list) => list.trim().split('\n')))].join('\n'));
  const commands = {
    'match, as a report': ['match'],
    'match, as JSON Lines': ['match', '--format', 'jsonl'],
    'score, as JSON Lines': ['score', '--by', 'counts', '--format', 'jsonl'],
  };

  const path = await largeCorpus(dataDir, 470_000);
  const [peer, ...ours] = medianRuns(
    3,
    () => timed(python, [script('aho_match.py'), path, terms]),
    ...Object.values(commands).map((args) => () => lexloom([...args, path, '--lexicon', terms])),
  );
  const { seconds, megabytes } = lexloom(['match', await largeCorpus(dataDir, 1e7), '--lexicon', terms]);
  await rm(folder, { recursive: true });
  return [
    ...Object.keys(commands).flatMap((name, i) => [
      { measure: name, value: ours[i].seconds, unit: 's', megabytes: ours[i].megabytes, mostMegabytes: 400 },
      {
        measure: `against the peer's ${peer.seconds.toFixed(1)} s`,
        value: peer.seconds / ours[i].seconds,
        unit: '×',
        atLeast: 2,
      },
    ]),
    { measure: 'the report on ten million posts', value: seconds, unit: 's', megabytes, mostMegabytes: 400 },
  ];
};

export default benchmark;
