import { expect, test } from 'vitest';
import { inFolder, jsonLines } from './lexloom';

test('terms lists a corpus without seeds, and --top goes past the cut', () => {
  const { json } = inFolder({
    'c.jsonl': jsonLines([
      'The tidal stream generator (TSG) lies on the seabed.',
      'Divers cleaned the tidal stream generator, and the TSG ran again.',
    ]),
  });
  expect(json('terms c.jsonl --lang en').terms).toContainEqual(
    expect.objectContaining({ term: 'tidal stream generator', count: 2, documents: 2, spellings: ['TSG'] }),
  );
  expect(json('terms c.jsonl --lang en --top 12').terms).toHaveLength(12);
});
