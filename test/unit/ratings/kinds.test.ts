import { expect, test } from 'vitest';
import { writeResultsCard } from '#shared/formats/ratings/gold/results-card';
import { parseRatingsFile, writeRatingsFile } from '#shared/formats/ratings/ratings-file';
import { mergeReturned, returnedChoices } from '#shared/formats/ratings/returned-files';
import { foldLexicon } from '#shared/lexicon/editing/fold';
import { takeFindings } from '#shared/lexicon/editing/take-findings';
import { seededRandom } from '#shared/random';
import { lateAssignments, nextRound } from '#shared/ratings/assignment';
import { choicesOf } from '#shared/ratings/choice-table';
import { corrected } from '#shared/ratings/corrections';
import { foldAnswers, responsesOf } from '#shared/ratings/fold';
import { analyse } from '#shared/ratings/gold/analyse';
import { foldChoices, goldEvent } from '#shared/ratings/gold/events';
import { findingsOfResults } from '#shared/ratings/gold/findings';
import { pseudonymiseResults } from '#shared/ratings/gold/pseudonyms';
import { analyseChoices } from '#shared/ratings/gold/results';
import { openAssignments, standingOf } from '#shared/ratings/gold/standing';
import { documentLabels, studyResults } from '#shared/ratings/gold/study-results';
import { screenAt, screenCount } from '#shared/ratings/kinds';
import { packetOf } from '#shared/ratings/packet-of';
import { itemsById, studyRecord } from '#shared/ratings/study';
import { splitPastedList } from '#shared/text/typed-list';
import { itemsOf, numbered, returnedBy, studyOf } from './studies';

const BEST_WORST = { kind: 'best-worst' };
const coding = (unit) => ({ kind: 'categories', unit, categories: ['wet', 'dry'], several: false });
const stamped = (...events) => events.map((event, time) => ({ id: `e${time}`, time, author: 'Judge', ...event }));

/** An event for each assignment. `answer` gets the items of a screen and the annotator. */
function eventsOf(study, answer) {
  const items = itemsById(study);
  return study.assignments.map(({ id, annotatorId, itemIds }) => ({
    assignmentId: id,
    answers: Array.from({ length: screenCount(study, itemIds) }, (_, place) => ({
      place,
      time: 1,
      rating: answer(
        screenAt(study, itemIds, place).map((each) => items.get(each)),
        annotatorId,
      ),
    })),
  }));
}

function standing(study, events, ...choices) {
  const answers = foldAnswers(events);
  const { inDoubt } = study.question
    ? analyseChoices(choicesOf(study, study.question, answers))
    : analyse(responsesOf(study, answers).table, {});
  return standingOf(study, answers, inDoubt, foldChoices(stamped(...choices)));
}

test('a term rated 5, 5 and 4 by all three goes from a round to adjudication to the end', () => {
  let study = studyOf({ items: itemsOf('mist', 'flood', 'sofa'), overlap: { kind: 'rounds' } });
  const rate = ([{ term }], name) =>
    ({ mist: name === 'C' ? 4 : 5, flood: name === 'C' ? 9 : 10, sofa: name === 'C' ? 1 : 0 })[term];
  expect(standing(study, [])).toMatchObject({
    step: 'collect',
    awaited: [{ name: 'A', count: 2 }, { name: 'B' }, { name: 'C' }],
  });
  const first = standing(study, eventsOf(study, rate));
  expect(first).toMatchObject({ step: 'round', doubts: { askable: ['id of mist'] } });
  study = {
    ...study,
    assignments: [...study.assignments, ...nextRound(study, first.doubts.askable, [], seededRandom(1)).assignments],
  };
  const events = eventsOf(study, rate);
  expect(standing(study, events)).toMatchObject({ step: 'adjudicate', doubts: { stranded: ['id of mist'] } });
  expect(
    standing(study, events, { kind: 'adjudication', itemId: 'id of mist', gold: false, reason: 'Vague' }).step,
  ).toBe('finished');
  expect(standing(study, events, { kind: 'finish', assignments: study.assignments.length }).step).toBe('finished');
  expect(standing({ ...study, annotators: [...study.annotators, { id: 'D', name: 'D' }] }, events).step).toBe('round');
});

test('nothing is awaited from an excluded annotator', () => {
  const study = studyOf({});
  const choices = foldChoices(stamped({ kind: 'treatment', annotatorId: 'B', treatment: 'excluded' }));
  expect(
    openAssignments(study, new Map(), choices)
      .map(({ annotatorId }) => annotatorId)
      .sort(),
  ).toEqual(['A', 'C']);
});

test('a best-worst study ends even if nobody knows any term', () => {
  const study = studyOf({ question: BEST_WORST });
  expect(
    standing(
      study,
      eventsOf(study, () => null),
    ).step,
  ).toBe('finished');
});

test('best-worst answers go through a packet and its file, with the study or without', () => {
  const study = studyOf({ question: BEST_WORST, items: numbered(6), overlap: { kind: 'rounds' } });
  expect(studyRecord.safeParse({ ...study, createdAt: 1 }).success).toBe(true);
  expect(
    lateAssignments({ ...study, overlap: { kind: 'all' } }, { id: 'D', name: 'D' }, seededRandom(1))[0].itemIds,
  ).toHaveLength(48);
  const events = eventsOf(study, (items) => {
    const terms = items.map(({ term }) => term);
    return [terms.toSorted()[3], terms.toSorted()[0]].map((term) => terms.indexOf(term));
  });
  const files = study.assignments.map((assignment, i) => {
    const text = writeRatingsFile(packetOf(study, assignment), foldAnswers(events).get(assignment.id));
    expect(() => parseRatingsFile(text.replace(/"rating": \[[^\]]*\]/, '"rating": [1, 1]'), 'f')).toThrow('damaged');
    const file = { ...parseRatingsFile(text, 'f'), fileName: 'f' };
    expect(file.version).toBe(2);
    expect(mergeReturned(study, new Map(), file).newer).toEqual(events[i].answers);
    return file;
  });
  const order = (table) => analyseChoices(table).terms.map(({ term }) => term);
  expect(order(returnedChoices([...files, files[0]], BEST_WORST))).toEqual(
    order(choicesOf(study, BEST_WORST, foldAnswers(events))),
  );
  expect(order(returnedChoices(files, BEST_WORST)).slice(0, 2)).toEqual(['term 5', 'term 4']);
});

test('a study on the scale still writes version 1, and its files merge after a correction', () => {
  const study = studyOf({ items: itemsOf('flod', 'mud') });
  const { file } = returnedBy(study, study.assignments[0], () => 7);
  expect([packetOf(study, study.assignments[0]).version, file.version]).toEqual([1, 1]);
  const mended = corrected(
    study,
    new Map([
      ['id of flod', 'flood'],
      ['A', 'Smith, Jo'],
    ]),
  );
  expect(mergeReturned(mended, new Map(), file).added).toBe(2);
  expect([mended.items[0].term, mended.annotators[0].name]).toEqual(['flood', 'Smith, Jo']);
  expect(() => corrected(study, new Map([['id of flod', 'Mud']]))).toThrow('Two terms');
  expect(() => corrected(study, new Map([['A', ' ']]))).toThrow('blank');
});

test('coded documents give labels by their ids, which packets never hold', () => {
  const documents = ['post-a', 'post-b', 'post-c', 'post-d'].map((id) => ({ id, title: '', text: 'Rain.' }));
  const items = documents.map(({ id }, i) => ({
    id: `i${i}`,
    term: `document ${i + 1}`,
    examples: [],
    source: { documentId: id },
  }));
  const study = studyOf({ names: 'AB', question: coding('document'), items, documents });
  expect(JSON.stringify(packetOf(study, study.assignments[0]))).not.toContain('post-');
  const events = eventsOf(study, ([{ id }], name) => ({ i0: [0], i1: [], i2: name === 'A' ? [0] : [1], i3: null })[id]);
  expect([...documentLabels(study, events, [])]).toEqual([
    ['post-a', ['wet']],
    ['post-b', []],
  ]);
  const decided = stamped({ kind: 'labelling', itemId: 'i2', categories: ['dry'], reason: 'Judge knows' });
  expect(documentLabels(study, events, decided).get('post-c')).toEqual(['dry']);

  const results = studyResults(
    study,
    analyseChoices(choicesOf(study, study.question, foldAnswers(events))),
    foldChoices(decided),
  );
  expect(goldEvent.safeParse(stamped({ kind: 'freeze-results', name: 'One', results })[0]).success).toBe(true);
  expect(writeResultsCard(pseudonymiseResults(results))).toMatch(
    /\| post-c \| dry \| Adjudicator 1 \| .* \| Adjudicator 1 knows \|/,
  );
});

test('a term takes the category of most of its hits, and keeps those that were not on offer', () => {
  const items = ['bank', 'bank', 'bank', 'sofa'].map((term, start) => ({
    id: `i${start}`,
    term,
    examples: [],
    source: { documentId: 'd', start },
  }));
  const study = studyOf({ question: coding('hit'), items });
  const answers = foldAnswers(eventsOf(study, ([{ id }]) => ({ i0: [0], i1: [0], i2: [1], i3: [] })[id]));
  const results = studyResults(study, analyseChoices(choicesOf(study, study.question, answers)), foldChoices([]));
  const state = foldLexicon(
    stamped({ type: 'decide', decisions: [{ term: 'Bank', status: 'seed', categories: ['dry', 'places'] }] }),
  );
  const { edit } = takeFindings(state, findingsOfResults(study, results));
  expect(edit.decisions).toEqual([{ term: 'Bank', status: 'seed', categories: ['places', 'wet'] }]);
});

test('verdicts leave a gold seed a seed, and writing them twice changes nothing', () => {
  const start = { type: 'decide', decisions: ['flood', 'sofa'].map((term) => ({ term, status: 'seed' })) };
  const findings = {
    terms: [
      { term: 'flood', belongs: true },
      { term: 'sofa', belongs: false },
      { term: 'mud', belongs: true, weight: 7 },
    ],
    offered: [],
  };
  const after = foldLexicon(
    stamped(start, { type: 'decide', ...takeFindings(foldLexicon(stamped(start)), findings).edit }),
  );
  expect([...after.entries.values()].map(({ status, weight }) => [status, weight])).toEqual([
    ['seed', null],
    ['rejected', null],
    ['accepted', 7],
  ]);
  expect(takeFindings(after, findings).changes).toEqual([]);
});

test.each([
  ['2,4-dinitrophenol\n12" blade\r\nSmith, John\n', ['2,4-dinitrophenol', '12" blade', 'Smith, John']],
  ['A, B;C، a\n', ['A', 'B', 'C']],
  ['"Smith, John", 2,4-D, 12" blade', ['Smith, John', '2,4-D', '12" blade']],
  ['salt, coarse\tsalt, fine', ['salt, coarse', 'salt, fine']],
])('the pasted list %j', (text, items) => {
  expect(splitPastedList(text)).toEqual(items);
});
