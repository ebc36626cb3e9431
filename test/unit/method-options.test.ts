import { expect, test } from 'vitest';
import { KEYPHRASE_METHODS } from '#shared/keyphrases/methods';
import { parseModel } from '#shared/keyphrases/model';
import { METHODS, methodNamed } from '#shared/lexicon/methods';
import { descriptorOf, NO_OPTIONS } from '#shared/method-summary';

test.each([...METHODS, ...KEYPHRASE_METHODS])('$label describes the defaults that it uses', (method) => {
  const defaults = Object.fromEntries(descriptorOf(method).options.map((option) => [option.name, option.default]));
  expect(defaults).toEqual((method.options ?? NO_OPTIONS).parse({}));
});

test('an option has its kind, and its range or choices', () => {
  expect(descriptorOf(methodNamed('la-dske')).options).toMatchObject([
    { name: 'iterations', label: 'Iterations', kind: 'integer', min: 0, max: undefined },
    { name: 'measures', kind: 'list', choices: ['similarity', 'proximity', 'relevance'] },
    { name: 'lexiconSize', default: 100 },
    { name: 'embeddings', kind: 'choice', choices: ['trained', 'pre-trained'] },
    { name: 'randomSeed', min: undefined },
    { name: 'stopShare', kind: 'number', min: 0, max: 1 },
    { name: 'addStopWords', kind: 'list', choices: undefined },
    { name: 'removeStopWords' },
  ]);
});

test.each([undefined, null, 3])('a model file whose parameters are %s is refused', (parameters) => {
  const file = { format: 'lexloom-keyphrase-model', version: 2, method: 'default', language: 'en', learnedFrom: [] };
  expect(() => parseModel(JSON.stringify({ ...file, parameters }), 'mine.json')).toThrow(/mine.json.*parameters/);
});
