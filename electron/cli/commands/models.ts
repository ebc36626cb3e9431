import { Command } from 'commander';
import { DOWNLOAD_MEGABYTES, MODEL } from '#shared/encoder/model';
import { ownDistDir } from '../../host/bundled-resources';
import { findModel } from '../../host/installed-model';
import { formatOption, printRows, type OutputFormat } from '../output';
import { print, terminalJob } from '../terminal';

const add = new Command('add')
  .description(`download it (${DOWNLOAD_MEGABYTES} MB), or take it from a folder`)
  .argument('[folder]', `holds ${MODEL.files.map(({ name }) => name).join(' and ')} of ${MODEL.repository}`)
  .action(async (folder?: string) => {
    if (findModel(ownDistDir) === undefined) {
      const { downloadDir, installModel } = await import('../../models/install');
      if (folder === undefined) await (await import('../../models/download')).downloadModel(downloadDir(), terminalJob);
      await installModel(folder ?? downloadDir(), terminalJob);
    }
    print(`The model is in ${findModel(ownDistDir) ?? ''}\n`);
  });

const list = new Command('list')
  .description('say whether it is installed, and where')
  .addOption(formatOption())
  .action(({ format }: { format: OutputFormat }) => {
    const folder = findModel(ownDistDir);
    return printRows(format, {
      name: 'models',
      rows: [{ id: MODEL.id, licence: MODEL.licence, installed: folder !== undefined, folder }],
      columns: {
        model: (row) => row.id,
        licence: (row) => row.licence,
        installed: (row) => row.installed,
        folder: (row) => row.folder,
      },
    });
  });

const remove = new Command('remove')
  .description('delete it, and any unfinished download')
  .action(async () => (await import('../../models/install')).removeModel());

export const modelsCommand = new Command('models')
  .description('add, list or remove the pretrained model, which makes suggestions better in 50 languages')
  .addCommand(add)
  .addCommand(list, { isDefault: true })
  .addCommand(remove)
  .hook('preSubcommand', (models, command) => void command.copyInheritedSettings(models));
