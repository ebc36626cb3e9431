import { entries, type Experts, type SignalName, type Weights } from './prior';

export const SIGNAL_GROUP_IDS = [
  'general-vectors',
  'corpus-vectors',
  'valence',
  'company',
  'keyness',
  'word-shape',
  'phrase-evidence',
] as const;
export type SignalGroup = (typeof SIGNAL_GROUP_IDS)[number];

/** The groups of docs/ranking.md. */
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
  attested: 'keyness',
  recurs: 'keyness',
  rareInGeneral: 'keyness',
  keyToLanguage: 'keyness',
  keyToContrast: 'keyness',
  notTiny: 'word-shape',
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
};

/** The weights without those of some groups. Without general vectors, the sets that were fitted without them serve. */
export function withoutGroups(experts: Experts, groups: readonly SignalGroup[]): Experts {
  const kept = (weights: Weights): Weights =>
    Object.fromEntries(entries(weights).filter(([name]) => !groups.includes(GROUP_OF[name])));
  const [topicByCorpus, kindByCorpus] = [kept(experts.topicByCorpus), kept(experts.kindByCorpus)];
  return groups.includes('general-vectors')
    ? { topic: topicByCorpus, kind: kindByCorpus, topicByCorpus, kindByCorpus }
    : { topic: kept(experts.topic), kind: kept(experts.kind), topicByCorpus, kindByCorpus };
}
