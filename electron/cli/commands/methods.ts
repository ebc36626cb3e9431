import { Command } from 'commander';
import { formatOption, printRows, type Format } from '../output';
import { openWorkspace } from '../workspace';

export const methodsCommand = new Command('methods')
  .description('list the methods of expand')
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  lexloom methods --format json')
  .action(async ({ format }: { format: Format }) => {
    await printRows(format, {
      name: 'methods',
      rows: await openWorkspace({ cache: false }).call('listMethods', {}),
      columns: { id: (row) => row.id, description: (row) => row.description, source: (row) => row.citation },
    });
  });
