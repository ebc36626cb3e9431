/** `npm run reproduce -- PAPER DATA_FOLDER` rebuilds a paper's tables with the built command line. */
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { distDir } from '../locations';
import { PAPERS } from './papers';

const [, , paper = '', data = ''] = process.argv;
const stepsOf = PAPERS.get(paper);
if (!stepsOf || !['lexicon', 'keyphrases'].every((folder) => existsSync(join(data, folder)))) {
  console.error(
    `Name a paper (${[...PAPERS.keys()].join(', ')}) and the folder that holds lexicon/ and keyphrases/: ` +
      'npm run reproduce -- PAPER DATA_FOLDER',
  );
  process.exit(2);
}

const out = join(distDir, 'reproduction', paper);
await mkdir(out, { recursive: true });
for (const { title, name, command } of await stepsOf(data, out)) {
  const args = [
    ...command,
    ...(command[0] === 'compare' ? ['--no-pretrained'] : []),
    ...(name ? ['--out', join(out, name)] : []),
  ];
  console.log(`\n== ${title}\n\nlexloom ${args.join(' ')}\n`);
  const { status } = spawnSync(process.execPath, [join(distDir, 'node', 'cli.js'), ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
console.log(`\nThe tables, plots and run files are in ${out}`);
