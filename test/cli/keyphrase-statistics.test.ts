import { expect, test } from 'vitest';
import { inFolder } from './lexloom';

test('--statistics counts the present and absent keyphrases that documents carry', () => {
  const { run } = inFolder({
    'gold.csv': 'text,keywords\nThe wind turbines failed,wind turbine; fatigue\n',
    'own.csv': 'text,heading,tags\nThey failed,Wind turbines,wind turbine',
    'plain.txt': 'The wind turbines failed',
  });
  expect(run('keyphrases gold.csv --statistics --lang en').stdout).toMatch(
    /Present keyphrases +1\nAbsent keyphrases +1\n/,
  );
  const named = 'keyphrases own.csv --statistics --lang en --title-column heading --keyphrases-column tags';
  expect(run(named).stdout).toMatch(/Present keyphrases +1\n/);
  expect(run('keyphrases plain.txt --statistics --lang en').stderr).toContain('No document has keyphrases');
});
