import { expect, it } from 'vitest';
import { writeGexf } from '#shared/graph/graph-xml';

it('GEXF gives a colour as red, green and blue, which is all that NetworkX reads', () => {
  const node = { label: 'kiln', status: 'seed', community: 0, count: 1, x: 0, y: 0, size: 1, color: '#0a80ff' };
  expect(writeGexf([node], [])).toContain('<viz:color r="10" g="128" b="255"/>');
});
