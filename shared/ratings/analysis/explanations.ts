import type { GoldRule } from '../gold-rule';
import type { Agreement } from './aggregate';
import type { Flag } from './careless-annotators';
import type { Statistic } from './statistic';

export const AVERAGE_NAMES: Record<GoldRule['average'], string> = {
  mean: 'mean',
  median: 'median',
  'corrected-mean': 'bias-corrected mean',
};

/** "0.667 (95%: 0.601 to 0.720)", or "undefined". */
export function showStatistic(statistic: Statistic): string {
  if (statistic.value === null) return 'undefined';
  const interval = statistic.interval?.map((end) => end.toFixed(3)).join(' to ');
  return statistic.value.toFixed(3) + (interval ? ` (95%: ${interval})` : '');
}

/** The name of each statistic, and one plain sentence on what it means. */
export const STATISTICS: Record<keyof Agreement, { label: string; meaning: string }> = {
  alphaInterval: {
    label: "Krippendorff's alpha (interval)",
    meaning: 'How closely annotators give the same numbers: 1 is perfect, 0 is chance, and 0.67 is a usual minimum.',
  },
  alphaOrdinal: {
    label: "Krippendorff's alpha (ordinal)",
    meaning: 'The same, counting only the order of the ratings and not the distances between them.',
  },
  icc2_1: {
    label: 'ICC(2,1)',
    meaning: "How far one annotator's rating can be relied on: 1 is fully, and 0 or less is not at all.",
  },
  icc2_k: {
    label: 'ICC(2,k)',
    meaning: 'How far the mean of all annotators can be relied on: 1 is fully, and 0 or less is not at all.',
  },
  fleissKappa: {
    label: "Fleiss' kappa",
    meaning: 'How often annotators put a term on the same side of the threshold: 1 is always, and 0 is chance.',
  },
};

export const FLAGS: Record<Flag, string> = {
  constant: 'gave nearly the same rating to terms that the others told apart',
  random: "gave ratings that have next to nothing to do with the others'",
  reversed: 'rated high what the others rated low, and may have read the scale the wrong way round',
};
