import { writeJsonLines } from '../../../files/write-json-lines';
import { ratingsByAnnotator, summaryOf, type GoldSet, type GoldTerm } from '../../../ratings/gold/gold-set';
import { goldByDocument, type KeyphraseView } from '../../../ratings/gold/keyphrase-views';

const dated = <Event extends { time: number }>(event?: Event) =>
  event && { ...event, time: new Date(event.time).toISOString() };

function recordOf({ counted }: GoldSet, { term, keyphrase, mean, score, interval, gold, ...rest }: GoldTerm) {
  const ratings = ratingsByAnnotator(counted, rest.place).flatMap((rating, annotator) =>
    rating === undefined ? [] : [[counted.annotators[annotator], rating] as const],
  );
  const adjudication = dated(rest.adjudication);
  return { term, ...keyphrase, mean, score, interval, gold, adjudication, ratings: Object.fromEntries(ratings) };
}

export function writeGoldJson(set: GoldSet, terms: readonly GoldTerm[]): string {
  const { name, origin, madeWith, protocol, rule, agreement, annotators } = set;
  const file = {
    format: 'lexloom-gold-set',
    version: 1,
    study: name,
    frozen: dated(set.version),
    origin,
    madeWith,
    protocol,
    rule,
    summary: summaryOf(set),
    agreement,
    annotators,
    terms: terms.map((term) => recordOf(set, term)),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}

export function writeGoldJsonLines(set: GoldSet, terms: readonly GoldTerm[]): string {
  return writeJsonLines(terms.map((term) => recordOf(set, term)));
}

/** A line for each rated document, with its gold keyphrases: the form that extractors are trained and scored on. */
export function writeGoldDocuments(set: GoldSet, view: KeyphraseView): string {
  const documents = goldByDocument(set).filter(({ rated }) => rated.length > 0);
  return writeJsonLines(documents.map(({ id, title, text, gold }) => ({ id, title, text, keyphrases: gold[view] })));
}
