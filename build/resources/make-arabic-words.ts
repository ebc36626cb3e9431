/** `npx tsx build/resources/make-arabic-words.ts large_ar.msgpack.gz` makes the committed list from wordfreq 3.1's. */
import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { decode } from '@msgpack/msgpack';
import { group } from 'd3-array';
import { plainSpelling } from '#shared/text/arabic/clitics';
import { WORD_LIST } from './common-words';

/** One word in ten million. */
const RAREST_CENTIBELS = 700;

// After a header, the list at place i holds the words whose frequency is 10^(-i/100).
const [, ...lists] = decode(gunzipSync(readFileSync(process.argv[2]))) as string[][];
const shares = new Map<string, number>();
lists.slice(0, RAREST_CENTIBELS + 1).forEach((words, centibels) => {
  for (const word of words.map(plainSpelling).filter((each) => /^[ء-ي]{2,16}$/.test(each))) {
    shares.set(word, (shares.get(word) ?? 0) + 10 ** (-centibels / 100));
  }
});
const lines = [...group(shares.keys(), (word) => Math.round(-100 * Math.log10(shares.get(word) ?? 0)))]
  .sort(([a], [b]) => a - b)
  .map(([centibels, words]) => `${centibels} ${words.sort().join(' ')}\n`);
writeFileSync(WORD_LIST, gzipSync(lines.join(''), { level: 9 }));
