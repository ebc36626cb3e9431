import { cross } from 'd3-array';
import { expect, test } from 'vitest';
import { compare } from '#shared/evaluation/analyses';
import { comparisonOptions } from '#shared/evaluation/options';
import { RESOURCES } from '#shared/resources';
import { testEngine } from '../open-texts';

const { call, corpusOf, open } = testEngine();

const PARTS = ['rotor', 'blade', 'gearbox', 'tower', 'shaft'];
const reports = cross(PARTS, ['fatigue', 'corrosion', 'vibration', 'erosion'], (part, fault) => ({
  text: `We measure ${part} ${fault} in a wind turbine. A sensor finds ${part} ${fault} before the storm.`,
  keyphrases: [`${part} ${fault}`],
}));

const train = (documents, heldOutShare = 0) =>
  call('trainKeyphrases', { corpus: corpusOf(documents, 'en'), method: 'default', heldOutShare, randomSeed: 1 });
const trained = async (name, documents) => ({ name, model: (await train(documents)).model });
const compareOn = (documents, models) =>
  call('compare', { analysis: 'keyphrases', corpus: corpusOf(documents, 'en'), methods: ['tfidf'], models });
/** The numbers of the documents in which a method found the keyphrase. */
const foundIn = ({ found }, method) =>
  found.lists.find(({ name }) => name === method).terms.map((term) => Number(/\d+/.exec(term)));

test('every method is scored only on the documents that no compared model learned from', async () => {
  const models = [await trained('first', reports.slice(0, 10)), await trained('second', reports.slice(8, 15))];
  const report = await compareOn(reports, models);
  for (const method of ['first', 'second', 'tfidf']) expect(foundIn(report, method)).toEqual([16, 17, 18, 19, 20]);
  const note =
    'Left out: 15 of the 20 documents, which first and second learned from. Every method is scored on the other 5.';
  for (const { notes } of [report, ...report.tables]) expect(notes).toContain(note);
  expect(JSON.stringify(models)).not.toContain('turbine');
});

test('a document is known again in another place, letter case and layout', async () => {
  const retyped = reports.toReversed().map(({ text, keyphrases }) => {
    const [title, rest] = text.split('. ');
    return { title: title.toUpperCase(), text: rest.replaceAll(' ', '  '), keyphrases };
  });
  const report = await compareOn(retyped, [await trained('mine', reports.slice(0, 14))]);
  expect(foundIn(report, 'tfidf')).toEqual([1, 2, 3, 4, 5, 6]);
});

test('a model that leaves too few documents is refused, and one of other documents leaves all', async () => {
  const models = [await trained('mine', reports.slice(0, 16))];
  await expect(compareOn(reports, models)).rejects.toThrow(/^mine learned from 16 of the 20 .* leaves 4 .* needs 5/);
  const report = await compareOn(reports.slice(16), models);
  expect([report.notes, foundIn(report, 'mine')]).toEqual([[], [1, 2, 3, 4]]);
});

test('training documents without a present keyphrase do not pass for unseen ones', async () => {
  const documents = reports.map((each, i) => (i < 10 ? each : { ...each, keyphrases: ['maintenance'] }));
  await expect(compareOn(documents, [await trained('mine', documents)])).rejects.toThrow('from 20 of the 20');
});

test('a copy of a training document is not scored as held out', async () => {
  expect((await train(reports, 0.25)).heldOut.documents).toBe(5);
  expect((await train(Array(20).fill(reports[0]), 0.25)).heldOut).toBeUndefined();
});

test("a bundled model's documents are left out too, and its method sits out if they are nearly all", async () => {
  const context = await open(reports);
  async function compareIfLearned(documents) {
    const learned = new TextEncoder().encode(JSON.stringify((await train(documents)).model.learnedFrom));
    const readResource = async (name) =>
      name === RESOURCES.learnedFrom('default', 'en') ? learned : context.host.readResource(name);
    const options = comparisonOptions.parse({ methods: ['default', 'tfidf'] });
    const request = { ...options, analysis: 'keyphrases', corpus: corpusOf(reports, 'en'), contrasts: [] };
    return compare({ ...context, host: { ...context.host, readResource } }, request);
  }
  expect(foundIn(await compareIfLearned(reports.slice(5)), 'default')).toEqual([1, 2, 3, 4, 5]);

  const report = await compareIfLearned(reports);
  expect(report.notes).toEqual([expect.stringMatching(/^default is not scored\. .* from 20 of the 20/)]);
  expect(report.found.lists.map(({ name }) => name).sort()).toEqual(['random', 'tfidf']);
  expect(foundIn(report, 'tfidf')).toHaveLength(20);
});
