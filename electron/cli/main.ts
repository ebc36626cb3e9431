import { Command, CommanderError } from 'commander';
import { UserError } from '#shared/user-error';
import manifest from '../../package.json';
import { aggregateCommand } from './commands/aggregate';
import { analyseCommand } from './commands/analyse';
import { compareCommand } from './commands/compare';
import { concordanceCommand } from './commands/concordance';
import { expandCommand } from './commands/expand';
import { exportCommand } from './commands/export';
import { growCommand } from './commands/grow';
import { keyphrasesCommand } from './commands/keyphrases';
import { matchCommand } from './commands/match';
import { methodsCommand } from './commands/methods';
import { modelsCommand } from './commands/models';
import { scoreCommand } from './commands/score';
import { seedsCommand } from './commands/seeds';
import { segmentCommand } from './commands/segment';
import { stopWordsCommand } from './commands/stop-words';
import { termsCommand } from './commands/terms';
import { trainCommand } from './commands/train';
import { warn } from './terminal';
import { optimiseLess } from './v8-settings';

const BAD_INPUT = 2;

const program = new Command('lexloom')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .configureOutput({
    outputError: (message) => {
      warn(message.replace(/^error: /, ''));
    },
  });
for (const command of [
  termsCommand,
  seedsCommand,
  expandCommand,
  concordanceCommand,
  matchCommand,
  growCommand,
  scoreCommand,
  analyseCommand,
  stopWordsCommand,
  aggregateCommand,
  keyphrasesCommand,
  trainCommand,
  compareCommand,
  segmentCommand,
  exportCommand,
  methodsCommand,
  modelsCommand,
]) {
  program.addCommand(command.copyInheritedSettings(program));
}

// A reader such as `head` may stop listening before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

optimiseLess();
try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UserError) warn(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : BAD_INPUT;
}
