/** The pretrained model against sentence-transformers, and `in-context` against KeyBERT on the same model. */
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { encode } from '#shared/encoder/encode';
import { unattended } from '#shared/job';
import { milliseconds, withEngine, type Benchmark, type Figure } from './harness';
import { lexloom, timed } from './processes';

const PASSAGES = 1000;
/** KeyBERT takes minutes over all 500. */
const ABSTRACTS = 100;
const SCRIPT = join(import.meta.dirname, 'model-peers.py');
const folder = join(tmpdir(), 'lexloom-bench');

/** `MODEL_PYTHON` names one that has the peers. Otherwise they are installed on the first run. */
function peerPython(): string {
  if (process.env.MODEL_PYTHON) return process.env.MODEL_PYTHON;
  const venv = join(folder, 'model-peers');
  if (!existsSync(join(venv, 'bin', 'pip'))) execFileSync('python3', ['-m', 'venv', venv]);
  execFileSync(join(venv, 'bin', 'pip'), ['install', '--quiet', 'torch==2.13.0', 'sentence-transformers', 'keybert']);
  return join(venv, 'bin', 'python');
}

function scratch(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** Both have read a few texts before the clock starts. */
async function passages(dataDir: string, python: string): Promise<Figure[]> {
  const lines = readFileSync(join(dataDir, 'lexicon', 'tweets-de.jsonl'), 'utf8').split('\n', PASSAGES);
  const texts = lines.map((line) => JSON.parse(line).text);
  const { stdout } = timed(python, [SCRIPT, 'passages', scratch('passages.json', JSON.stringify(texts))]);
  const [peerCpu, peerClock] = String(stdout).split(' ').map(Number);
  return withEngine(async ({ host }) => {
    const megabytes = process.memoryUsage.rss() / 2 ** 20;
    await encode(host.model(), texts.slice(0, 50), unattended);
    const before = process.cpuUsage();
    const clock = (await milliseconds(() => encode(host.model(), texts, unattended))) / 1000;
    const { user, system } = process.cpuUsage(before);
    const peer = `sentence-transformers' ${Math.round(PASSAGES / peerClock)}`;
    return [
      { measure: 'German tweets a second', value: PASSAGES / clock },
      { measure: `on the clock, against ${peer}`, value: peerClock / clock, unit: '×', atLeast: 2 },
      { measure: 'per CPU-second', value: peerCpu / ((user + system) / 1e6), unit: '×' },
      {
        measure: 'memory that it adds',
        value: process.memoryUsage.rss() / 2 ** 20 - megabytes,
        unit: 'MB',
        atMost: 600,
      },
    ];
  });
}

/** Whole processes. */
function keyphrases(dataDir: string, python: string): Figure[] {
  const lines = readFileSync(join(dataDir, 'keyphrases', 'inspec-valid.jsonl'), 'utf8').split('\n', ABSTRACTS);
  const path = scratch('abstracts.jsonl', lines.join('\n'));
  const peer = timed(python, [SCRIPT, 'keyphrases', path]);
  const ours = lexloom(['keyphrases', path, '--method', 'in-context', '--format', 'jsonl']);
  const lists = [scratch('KeyBERT.jsonl', peer.stdout), scratch('in-context.jsonl', ours.stdout)];
  const predictions = lists.flatMap((list) => ['--predictions', list]);
  const { stdout } = lexloom(['compare', path, '--methods', 'default', ...predictions, '--format', 'json']);
  const { rows } = JSON.parse(stdout).reports[0].tables[0];
  return [
    { measure: `in-context on ${ABSTRACTS} abstracts`, value: ours.seconds, unit: 's', megabytes: ours.megabytes },
    {
      measure: `against KeyBERT's ${peer.seconds.toFixed(1)} s`,
      value: peer.seconds / ours.seconds,
      unit: '×',
      atLeast: 2,
    },
    ...rows.map(([name, value]) => ({ measure: `F1@10 of ${name}`, value })),
  ];
}

const benchmark: Benchmark = async (dataDir) => {
  mkdirSync(folder, { recursive: true });
  const python = peerPython();
  return [...(await passages(dataDir, python)), ...keyphrases(dataDir, python)];
};

export default benchmark;
