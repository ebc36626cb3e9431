import { expect, it } from 'vitest';
import { excerpt } from '#shared/browse/excerpt';

it('cuts the sides of a match at whole words', () => {
  expect(excerpt({ before: 'yesterday the big ', match: 'rotor', after: ' was stopped again' }, 10)).toEqual({
    before: '…the big ',
    match: 'rotor',
    after: ' was…',
  });
});

it('leaves a short side whole, and never splits an emoji', () => {
  expect(excerpt({ before: '🌊🌊🌊🌊', match: 'flood', after: ' !' }, 3)).toEqual({
    before: '…🌊🌊🌊',
    match: 'flood',
    after: ' !',
  });
});
