import { Command, InvalidArgumentError, Option } from 'commander';
import { numberIn } from '#shared/formats/tables/cells';
import { AVERAGES, PAPERS_RULE } from '#shared/ratings/gold-rule';
import { KINDS, LABEL_RULES } from '#shared/ratings/kinds';
import { TOP_RATING } from '#shared/ratings/sheet';
import type { AggregateFlags } from '../aggregate-report';
import { repeated } from '../arguments';
import { rolesIn, scaleEnds, withRoleFlags } from '../layout-flags';
import { formatOption } from '../output';

function threshold(value: string): number {
  const rating = numberIn(value);
  if (rating >= 0 && rating <= TOP_RATING) return rating;
  throw new InvalidArgumentError(`It must be from 0 to ${TOP_RATING}.`);
}

const ROLES = {
  term: 'the column of terms',
  annotator: 'the column of annotators',
  rating: 'a column of ratings; repeat it where each annotator or term has its own',
};

export const aggregateCommand = withRoleFlags(new Command('aggregate').optionsGroup('Reading:'), ROLES)
  .option('--scale <low..high>', 'the scale that the ratings are on, such as 1..5 (default: 0..10)', scaleEnds)
  .option('--no-header', 'a table starts with data')
  .option('--sheet <name>', 'which one, of a workbook with several')
  .option('--encoding <label>', 'such as windows-1256 (default: utf-8)')
  .optionsGroup('Options:')
  .description('make a gold set from ratings, and measure how well the annotators agree')
  .argument('<ratings...>', 'tables of ratings, long or wide; files saved from packets; projects; or folders')
  .addOption(
    new Option('--average <kind>', "how a term's ratings are combined").choices(AVERAGES).default(PAPERS_RULE.average),
  )
  .option('--threshold <rating>', 'a term is gold when its average is above this', threshold, PAPERS_RULE.threshold)
  .addOption(new Option('--kind <kind>', 'what was asked (default: as the files show)').choices(Object.keys(KINDS)))
  .addOption(
    new Option('--label-rule <rule>', "how an item's categories are decided")
      .choices(LABEL_RULES)
      .default(LABEL_RULES[0]),
  )
  .option('--exclude <annotator>', 'leave an annotator out; can be repeated', repeated)
  .option('--reverse <annotator>', "turn an annotator's scale round; can be repeated", repeated)
  .option('--checks <file>', "a study's check items, a term a line, to leave out of files saved from packets")
  .option('--study <name>', 'which one, of a .lexloom project with several')
  .option('--next-round', 'list only the terms in doubt, which need one more rating')
  .option('--data-card <file>', 'also write a data card in Markdown')
  .option('--pseudonymise', 'call the annotators Annotator 1, 2 and so on')
  .addOption(formatOption())
  .addHelpText('after', '\nExample:\n  lexloom aggregate ratings.csv --exclude B --format csv > gold.csv')
  .action(async (paths: string[], flags: AggregateFlags) =>
    (await import('../aggregate-report')).reportAggregate(paths, { ...flags, roles: rolesIn(flags, ROLES) }),
  );
