import { Command, Option } from 'commander';
import type { ExportFlags } from '../export-project';

export const exportCommand = new Command('export')
  .description("list a project's lexicons, gold sets and corpus, or write one of them")
  .argument('<project>', 'a .lexloom file')
  .addOption(new Option('--lexicon [name]', 'write a lexicon').conflicts(['gold', 'corpus', 'pseudonymise']))
  .addOption(new Option('--gold [name]', 'write a gold set, as the app shows it').conflicts('corpus'))
  .addOption(new Option('--corpus', 'write the documents').conflicts(['allTerms', 'pseudonymise']))
  .addOption(
    new Option(
      '--label-studio [study]',
      'write a study as Label Studio tasks; --format config gives their form, and key the ids of their documents',
    ).conflicts(['lexicon', 'gold', 'corpus', 'allTerms', 'pseudonymise']),
  )
  .option('--all-terms', 'also the rejected terms of a lexicon, or the rated terms that are not gold')
  .option('--pseudonymise', 'with --gold: call the annotators Annotator 1, 2 and so on')
  .option(
    '--format <format>',
    'such as csv, json, spacy, liwc, tbx or skos (default: table for the list, jsonl for the corpus, else csv)',
  )
  .addHelpText('after', '\nExample:\n  lexloom export wind.lexloom --lexicon Turbines --format json > turbines.json')
  .action(async (path: string, flags: ExportFlags) => (await import('../export-project')).exportFrom(path, flags));
