import { useLocalStorage } from '@vueuse/core';
import { writeGoldCsv, writeRawRatings } from '#shared/formats/ratings/gold/csv';
import { writeDataCard } from '#shared/formats/ratings/gold/data-card';
import { writeGoldDocuments, writeGoldJson, writeGoldJsonLines } from '#shared/formats/ratings/gold/json';
import { writeResultsCard } from '#shared/formats/ratings/gold/results-card';
import { writeRawChoices, writeResultsCsv, writeResultsJson } from '#shared/formats/ratings/gold/results-files';
import type { GoldSet } from '#shared/ratings/gold/gold-set';
import { KEYPHRASE_VIEWS } from '#shared/ratings/gold/keyphrase-views';
import { titleOf } from '#shared/ratings/gold/listed-gold-set';
import { pseudonymise, pseudonymiseResults } from '#shared/ratings/gold/pseudonyms';
import type { Results } from '#shared/ratings/gold/results';

export const usePseudonyms = useLocalStorage('pseudonymise', false);

const FORMATS = [
  { label: 'CSV', extension: 'csv', write: writeGoldCsv },
  { label: 'JSON Lines', extension: 'jsonl', write: writeGoldJsonLines },
  { label: 'JSON', extension: 'json', write: writeGoldJson },
];

const filesOf =
  (whole: GoldSet | Results) => (what: string, format: string, extension: string, write: () => string) => ({
    label: `${what} as ${format}`,
    name: `${titleOf(whole)} ${what.toLowerCase()}`,
    extension,
    write,
  });

/** The Export menu of a best-worst or category study, live or frozen. */
export function resultFiles(named: Results) {
  const results = usePseudonyms.value ? pseudonymiseResults(named) : named;
  const file = filesOf(results);
  return [
    [
      file('Results', 'CSV', 'csv', () => writeResultsCsv(results)),
      file('Results', 'JSON', 'json', () => writeResultsJson(results)),
    ],
    [
      file('Raw answers', 'CSV', 'csv', () => writeRawChoices(results)),
      file('Data card', 'Markdown', 'md', () => writeResultsCard(results)),
    ],
  ];
}

/** The Export menu of a gold set, live or frozen. */
export function goldFiles(named: GoldSet) {
  const set = usePseudonyms.value ? pseudonymise(named) : named;
  const file = filesOf(set);
  const inEachFormat = (what: string, terms: GoldSet['terms']) =>
    FORMATS.map(({ label, extension, write }) => file(what, label, extension, () => write(set, terms)));
  const byDocument = KEYPHRASE_VIEWS.map(({ id, label }) =>
    file(`${label}, by document,`, 'JSON Lines', 'jsonl', () => writeGoldDocuments(set, id)),
  );
  const gold = set.terms.filter((term) => term.gold);
  return [
    inEachFormat('Gold set', gold),
    inEachFormat('All terms', set.terms),
    ...(set.documents.length > 0 ? [byDocument] : []),
    [
      file('Raw ratings', 'CSV', 'csv', () => writeRawRatings(set)),
      file('Data card', 'Markdown', 'md', () => writeDataCard(set)),
    ],
  ];
}
