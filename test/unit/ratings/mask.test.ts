import { describe, expect, it } from 'vitest';
import { mask, maskExample } from '#shared/ratings/mask';
import { testEngine } from '../open-texts';

const masked = (text) => mask(text, 'en').text;

it.each([
  ['RT @one_2: see https://example.org/a?b=1 now', 'RT @user: see [link] now'],
  ['.@اسم and a.b@example.org.', '.@user and @user.'],
  ['pic.example.org/x1 or WWW.example.org', '[link] or [link]'],
  ['RT@name: thanks@name, شكرا@name, RT@jo', 'RT@user: thanks@user, شكرا@user, RT@user'],
  ['＠name ﹫name ＠ｎａｍｅ @\u200ename @some\\_name', '@user @user @user @user @user'],
  ['u/name, /u/some-name and (U/some\\_name)', '@user, @user and (@user)'],
  ['@name@example.social and zoé@example.org', '@user and @user'],
  ['Ask name.bsky.social. Or Name.example.com.Then go', 'Ask [link]. Or [link] go'],
  ['In 2019, call 202-555-0143 at 10:30', 'In 2019, call [number] at 10:30'],
  ['On 2020-01-15 202 555 0143 rang', 'On 2020-01-15 [number] rang'],
])('turns "%s" into "%s"', (text, expected) => expect(masked(text)).toBe(expected));

it.each([
  ...['+1 (202) 555-0143', '(202) 555-0143', '202.555.0143', '2025550143', '555-0143', '1-800-555-0100'],
  ...['+44 (0)20 7946 0958', '07700 900123', '00447700900123', '01 99 00 12 34', '01.99.00.12.34', '030/23125123'],
  ...['5550 1234', '555 012 345', '+1 202 555 1000', '202\u2011555\u20110143', '202\u00a0555\u00a00143'],
  ...['٠٧٧٠٠٩٠٠١٢٣', '+٤٤ ٧٧٠٠ ٩٠٠ ١٢٣', '۰۷۷۰۰۹۰۰۱۲۳', '０７７００－９００１２３'],
])('masks the phone number %s', (number) => expect(masked(`Call ${number}.`)).toBe('Call [number].'));

it.each([
  ...['3 @ 5.5 m/s, and/or a bl@de, P@10', 'the menu/list, 5 U/ml', 'e.g. the U.S. at 9.am', 'It ended.So index.js'],
  ...['1990-1995', '2018 2019 2020', '(2019/2020)', '١٩٩٠–١٩٩٥', '1 2 3 4 5 6 7 8', '20200115'],
  ...['2020-01-15 10:30:15', '15.01.2020-17.01.2020', '01/15/2020', '05/01/20', '١٤٤٥/٠٣/١٥', '05 2020'],
  ...['1,234,567.89', '1.234.567', '1 234 567', '120 500 000', '25000000', '1234567', '500-1500', '١٬٢٣٤٬٥٦٧'],
  ...['$123456789', '123 456 789 €', '3.14159265', '0.1234567', '0.123 0.456 0.789', '12345678.90 €'],
])('leaves "%s" as it is', (text) => expect(masked(text)).toBe(text));

describe('an example', () => {
  it('is dropped if its term is part of a link', () => {
    expect(maskExample({ before: 'example.org/', match: 'rotor', after: '/1' }, 'en')).toBeUndefined();
  });

  it('that was stored with half a phone number loses it', () => {
    const example = { before: '…0143 about the ', match: 'rotor', after: ' or call (202) 555…' };
    expect(maskExample(example, 'en')).toEqual({ before: '…about the ', match: 'rotor', after: ' or call…' });
  });

  it.each(['+1 202 555 0143', 'u/zq-zq', 'zq.bsky.social', '＠zq_zq', '@زززز'])(
    'shows no part of %s, wherever it is cut',
    async (detail) => {
      const { call, corpusOf } = testEngine();
      const fillers = [...Array(10).keys()].flatMap((i) => [
        'oh '.repeat(22 + i),
        `${'lengthy '.repeat(18)}${'a'.repeat(2 * i + 1)} `,
      ]);
      for (const filler of fillers) {
        const corpus = corpusOf([`🌊 well ${detail} ${filler}rotor ${filler}${detail} too`], 'en');
        const [example] = await call('studyExamples', { corpus, term: 'rotor' });
        const { before, match, after } = maskExample(example, 'en');
        expect(before + match + after).toContain(`${filler.slice(-9)}rotor ${filler.slice(0, 9)}`);
        expect(before + after).not.toMatch(/\d|zq|bsky|social|ز/);
      }
    },
  );
});
