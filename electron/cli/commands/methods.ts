import { Command } from 'commander';
import { formatOption, printRows, type OutputFormat } from '../output';
import { openWorkspace } from '../workspace';

export const methodsCommand = new Command('methods')
  .description('list the methods of expand and keyphrases, with their options')
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  lexloom methods --format json')
  .action(async ({ format }: { format: OutputFormat }) => {
    const workspace = openWorkspace({ cache: false });
    const ofExpand = (await workspace.call('listMethods', {})).map((method) => ({ command: 'expand', ...method }));
    const ofKeyphrases = (await workspace.call('listKeyphraseMethods', {})).map((method) => ({
      command: 'keyphrases',
      ...method,
    }));
    await printRows(format, {
      name: 'methods',
      rows: [...ofExpand, ...ofKeyphrases],
      columns: {
        command: (row) => row.command,
        id: (row) => row.id,
        description: (row) => row.description,
        source: (row) => row.citation,
        options: (row) => row.options.map((each) => each.name).join(' '),
      },
    });
  });
