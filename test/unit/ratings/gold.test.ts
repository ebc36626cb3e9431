import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { writeGoldCsv, writeRawRatings } from '#shared/formats/ratings/gold/csv';
import { writeDataCard } from '#shared/formats/ratings/gold/data-card';
import { writeGoldDocuments, writeGoldJson, writeGoldJsonLines } from '#shared/formats/ratings/gold/json';
import { readRatingTable } from '#shared/formats/ratings/read-ratings';
import { RatingCollector } from '#shared/ratings/analysis/rating-collector';
import { ratingTable } from '#shared/ratings/analysis/rating-table';
import { foldAnswers, responsesOf } from '#shared/ratings/fold';
import { analyse } from '#shared/ratings/gold/analyse';
import { foldChoices } from '#shared/ratings/gold/events';
import { concernsAbout, disputedTerms, sideChanges } from '#shared/ratings/gold/gold-set';
import { checkImportable, importedStudy } from '#shared/ratings/gold/imported-study';
import { listed } from '#shared/ratings/gold/listed-gold-set';
import { pseudonymise } from '#shared/ratings/gold/pseudonyms';
import { standingOf } from '#shared/ratings/gold/standing';
import { adjudicated, optionsOf, studyGoldSet } from '#shared/ratings/gold/study-gold';

/** A study with these simulated ratings by term, and the function that gives its gold set after some changes. */
function studyOf(names, rows) {
  const ratings = Object.values(rows).flatMap((values, term) =>
    values.flatMap((value, annotator) => (value === null ? [] : [{ term, annotator, value }])),
  );
  const { study, answers } = importedStudy(ratingTable(Object.keys(rows), names, ratings), 'floods.csv');
  function after(...changes) {
    const choices = foldChoices(changes.map((change, time) => ({ id: `${time}`, time, author: 'Curator', ...change })));
    const standing = foldAnswers(answers.map((own, i) => ({ assignmentId: study.assignments[i].id, answers: own })));
    const responses = responsesOf(study, standing);
    const analysis = analyse(responses.table, optionsOf(study, choices));
    const set = adjudicated(studyGoldSet(study, responses, analysis), study, choices);
    return { set, doubt: standingOf(study, standing, analysis.inDoubt, choices).doubts };
  }
  const idOf = (term) => study.items.find((item) => item.term === term).id;
  const decide = (term, gold, reason = 'Too general') => ({ kind: 'adjudication', itemId: idOf(term), gold, reason });
  const treat = (place, treatment) => ({ kind: 'treatment', annotatorId: study.annotators[place].id, treatment });
  return { study, answers, after, idOf, decide, treat };
}

const ROWS = { blank: [null, null], five: [10, 0], six: [null, 6], mist: [4, 7], zero: [0, 0] };
const names = (terms) => terms.map(({ term }) => term);

async function readBack(text) {
  const collector = new RatingCollector();
  const bytes = async function* () {
    yield new TextEncoder().encode(text);
  };
  await readRatingTable({ name: 'r.csv', path: 'r.csv', bytes }, {}, collector);
  return collector.table();
}

describe('a gold set', () => {
  const { after, idOf, decide, treat } = studyOf(['A', 'B'], ROWS);

  it('takes means above 5, counts a 0 and leaves out a blank', () => {
    expect(after().set.terms.map(({ term, mean, gold }) => [term, mean, gold])).toEqual([
      ['six', 6, true],
      ['mist', 5.5, true],
      ['five', 5, false],
      ['zero', 0, false],
      ['blank', null, false],
    ]);
  });

  it('queues the widest split first, and follows the last decision until it is withdrawn', () => {
    expect(names(disputedTerms(after().set))).toEqual(['five', 'mist']);
    const decisions = [decide('five', false), decide('five', true), decide('mist', false)];
    expect(listed('id', after(...decisions).set)).toMatchObject({
      gold: ['six', 'five'],
      rated: ['six', 'mist', 'five', 'zero'],
    });
    expect(listed('id', after(...decisions, { kind: 'withdrawal', itemId: idOf('five') }).set).gold).toEqual(['six']);
  });

  it('says which terms an exclusion moves, and keeps the raw ratings', () => {
    const before = after().set;
    const without = after(treat(1, 'excluded')).set;
    const { joining, leaving } = sideChanges(before, without);
    expect([names(joining), names(leaving).sort()]).toEqual([['five'], ['mist', 'six']]);
    expect(writeRawRatings(without)).toBe(writeRawRatings(before));
    expect(after(treat(1, 'excluded'), treat(1, 'counted')).set).toEqual(before);
  });

  it('asks no more about an adjudicated term', () => {
    expect(Object.values(after().doubt).flat()).toContain(idOf('five'));
    expect(Object.values(after(decide('five', true)).doubt).flat()).not.toContain(idOf('five'));
  });
});

it('holds back a term that is still being rated, unless its annotator is excluded', () => {
  const { study, after, idOf, treat } = studyOf(['A', 'B'], ROWS);
  study.assignments[0].itemIds.push(idOf('six'));
  expect(after().doubt.pending).toEqual([idOf('six')]);
  expect(after(treat(0, 'excluded')).doubt.pending).toEqual([]);
});

it('flags a failed check', () => {
  const { study, answers, after } = studyOf(['A', 'B'], { flood: [9, 9] });
  study.checks.push({ id: 'check', term: 'sofa', examples: [], expected: 'low' });
  [1, 8].forEach((rating, i) =>
    answers[i].push({ place: study.assignments[i].itemIds.push('check') - 1, rating, time: 0 }),
  );
  expect(after().set.annotators.map(concernsAbout)).toEqual([[], ['failed 1 of 1 check items']]);
});

it('gives keyphrases three nested views by document', () => {
  const { study, after } = studyOf(['A'], { both: [9], unpicked: [8], absent: [7], weak: [1], other: [2] });
  const facts = [
    ['d1', true, true],
    ['d1', true, false],
    ['d1', false, true],
    ['d1', true, true],
    ['d2', true, true],
  ];
  facts.forEach(
    ([documentId, present, candidate], i) => (study.items[i].keyphrase = { documentId, present, candidate }),
  );
  study.documents = ['d1', 'd2', 'unrated'].map((id) => ({ id, title: '', text: 'Text' }));
  const { set } = after();
  expect(listed('id', set).documents[0].gold).toEqual({
    all: ['both', 'unpicked', 'absent'],
    present: ['both', 'unpicked'],
    candidate: ['both'],
  });
  expect(
    writeGoldDocuments(set, 'candidate')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { id: 'd1', keyphrases: ['both'] },
    { id: 'd2', keyphrases: [] },
  ]);
});

describe('exports', () => {
  const TERM = '=1+1 | <b>[a](http://example.org)\n# b';
  const { study, answers, after, decide, treat } = studyOf(['Rater Alpha', '@beta'], {
    ...ROWS,
    'a, "b"': [2.5, 3],
    '=A1': [9, 9],
  });
  answers[0][0].comment = 'Ask ALPHA or rater alpha (alpha@example.org), not the alphabet';
  const { set } = after(treat(1, 'reversed'), decide('five', true, '=Agreed with Curator'));

  it('read back: the raw ratings as given, and the terms as counted', async () => {
    expect(await readBack(writeRawRatings(set))).toEqual(set.raw);
    const again = analyse(await readBack(writeGoldCsv(set, set.terms)), {});
    expect(again.terms.map(({ term, mean }) => [term, mean])).toEqual(set.terms.map(({ term, mean }) => [term, mean]));
  });

  it('run no formula', () => {
    const cells = [writeRawRatings(set), writeGoldCsv(set, set.terms)].flatMap((text) => parse(text).flat());
    expect(cells).toEqual(expect.arrayContaining(["'=A1", "'@beta", "'=Agreed with Curator"]));
    expect(cells.filter((cell) => /^[=@]/.test(cell))).toEqual([]);
  });

  it('keep markup out of the data card, which says how to reproduce the scores', () => {
    const card = writeDataCard({ ...set, name: TERM });
    expect(card.split('\n')[0]).toBe(String.raw`# Data card: =1+1 \| \<b\>\[a\](http\://example.org) \# b`);
    expect(card).toContain("--average mean --threshold 5 --reverse '@beta'");
  });

  it('name nobody once pseudonymised', () => {
    const hidden = pseudonymise({ ...set, origin: `${study.origin} and floods_Rater-Alpha.json` });
    expect(hidden.comments[0].text).toBe('Ask Annotator 1 or Annotator 1 (@user), not the alphabet');
    for (const write of [writeGoldCsv, writeGoldJson, writeGoldJsonLines, writeRawRatings, writeDataCard]) {
      expect(write(hidden, hidden.terms)).toContain('Annotator 2');
      expect(write(hidden, hidden.terms)).not.toMatch(/Rater|Alpha\b|beta|Curator/);
    }
  });
});

it('refuses to import more annotators than a study takes', () => {
  const crowd = Array.from({ length: 501 }, (_, i) => `Annotator ${i}`);
  expect(() => checkImportable(ratingTable([], crowd, []), 'r.csv')).toThrow('r.csv: has 501 annotators');
});
