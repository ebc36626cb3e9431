import type { ModelSignals } from './model-signals';
import type { SeedSignals } from './seed-signals';
import type { TermSignals } from './term-signals';

export type Signals = TermSignals & SeedSignals & Partial<ModelSignals>;
export type SignalName = keyof Signals;

export const SIGNAL_GROUP_IDS = [
  'general-vectors',
  'corpus-vectors',
  'valence',
  'company',
  'keyness',
  'word-shape',
  'phrase-evidence',
  'model',
] as const;
export type SignalGroup = (typeof SIGNAL_GROUP_IDS)[number];

/** The groups of docs/research/ranking.md. */
const GROUP_OF: Record<SignalName, SignalGroup> = {
  similar: 'general-vectors',
  onTheme: 'general-vectors',
  known: 'general-vectors',
  usedAlike: 'corpus-vectors',
  slangUsedAlike: 'corpus-vectors',
  sameValence: 'valence',
  notOpposite: 'valence',
  amongSimilar: 'company',
  walk: 'company',
  sameDocuments: 'company',
  frequent: 'keyness',
  listed: 'keyness',
  notCommonplace: 'keyness',
  attested: 'keyness',
  recurs: 'keyness',
  rareInGeneral: 'keyness',
  keyToLanguage: 'keyness',
  keyToContrast: 'keyness',
  notTiny: 'word-shape',
  notRepetition: 'word-shape',
  baseForm: 'word-shape',
  derivedFrom: 'word-shape',
  inflects: 'word-shape',
  sameScript: 'word-shape',
  seedFamily: 'word-shape',
  noun: 'word-shape',
  notVerb: 'word-shape',
  samePartOfSpeech: 'word-shape',
  sameLength: 'word-shape',
  sameKind: 'word-shape',
  sameCase: 'word-shape',
  compoundOfSeed: 'word-shape',
  notHyphenated: 'phrase-evidence',
  notFragment: 'phrase-evidence',
  endsClause: 'phrase-evidence',
  opensPhrases: 'phrase-evidence',
  productiveModifier: 'phrase-evidence',
  cohesive: 'phrase-evidence',
  short: 'phrase-evidence',
  noStopWord: 'phrase-evidence',
  notJustSeed: 'phrase-evidence',
  read: 'model',
  meansAlike: 'model',
  meansTheme: 'model',
  meansOneSeed: 'model',
  surelyAlike: 'model',
  meansMuch: 'model',
  judgesAlike: 'valence',
  judgesNotOpposite: 'valence',
};

/** Signals of other groups that are worked out from general vectors. */
const FROM_GENERAL_VECTORS: SignalName[] = ['sameValence', 'notOpposite', 'amongSimilar', 'attested', 'slangUsedAlike'];

/** The signals with those of some groups, and those that rest on them, made the same for every candidate. */
export function ablated(signals: Signals, without: readonly SignalGroup[]): Signals {
  const isOff = (name: SignalName) =>
    without.includes(GROUP_OF[name]) || (without.includes('general-vectors') && FROM_GENERAL_VECTORS.includes(name));
  const off = (Object.keys(signals) as SignalName[]).filter(isOff);
  return { ...signals, ...Object.fromEntries(off.map((name) => [name, new Float32Array(signals.similar.length)])) };
}
