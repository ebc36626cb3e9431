import { Command, Option } from 'commander';
import { textLines } from '#shared/files/text-chunks';
import { loadStems, segmenterOf, splitClitics } from '#shared/text/arabic/segmenter';
import { bundledResources } from '../../host/bundled-resources';
import { diskFile } from '../../sources/find-files';
import { print } from '../terminal';

const WORD = /[\p{L}\p{M}]+/gu;

export const segmentCommand = new Command('segment')
  .description('print Arabic text with a + between each word and its clitics')
  .argument('<file>', 'plain text')
  .addOption(new Option('--lang <code>', 'the language').choices(['ar']).default('ar'))
  .option('--encoding <label>', 'such as windows-1256 (default: utf-8)')
  .addHelpText('after', '\nExample:\n  lexloom segment article.txt --lang ar')
  .action(async (path: string, flags: { encoding?: string }) => {
    const analyse = segmenterOf(await loadStems(bundledResources()));
    const segment = (word: string) => {
      const reading = analyse(word);
      return reading ? splitClitics(word, reading).join('+') : word;
    };
    for await (const { lines } of textLines(diskFile(path), flags)) {
      print(lines.map((line) => `${line.replace(WORD, segment)}\n`).join(''));
    }
  });
