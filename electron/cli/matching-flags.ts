import { Option, type Command } from 'commander';
import { matching, type Matching } from '#shared/matcher/matching';

export interface MatchingFlags {
  forms?: Matching['forms'];
  case?: Matching['letterCase'];
  extent?: Matching['extent'];
}

/** Adds the flags that say how every term matches, whatever its entry says. */
export const withMatchingFlags = (command: Command): Command =>
  command
    .addOption(
      new Option('--forms <which>', 'auto: a base form matches its inflections, an inflected term only itself').choices(
        matching.shape.forms.options,
      ),
    )
    .addOption(
      new Option('--case <which>', 'auto: an acronym keeps its capitals').choices(matching.shape.letterCase.options),
    )
    .addOption(
      new Option('--extent <which>', 'auto: whole words, or inside words in a script without spaces').choices(
        matching.shape.extent.options,
      ),
    );

export const matchingOf = ({ forms, case: letterCase, extent }: MatchingFlags): Partial<Matching> => ({
  ...(forms && { forms }),
  ...(letterCase && { letterCase }),
  ...(extent && { extent }),
});
