import { expect, test } from 'vitest';
import { circlesAmongSiblings } from '../../build/import-circles';

const circlesOf = (...imports) =>
  circlesAmongSiblings(imports.map((each) => each.split(' > ')).map(([from, to]) => ({ from, to }))).map((circle) =>
    circle.sort(),
  );

test('folders that import each other are a circle, though no files do', () => {
  expect(circlesOf('s/a/deep/1 > s/b/1', 's/b/2 > s/c', 's/c > s/a/2')).toEqual([['s/a', 's/b', 's/c']]);
  expect(circlesOf('s/a/1 > s/a/2', 's/a/2 > s/a/1')).toEqual([['s/a/1', 's/a/2']]);
  expect(circlesOf('s/a/1 > s/b/1', 's/a/2 > s/b/2', 's/b/1 > s/b/2')).toEqual([]);
});
