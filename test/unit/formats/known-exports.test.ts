import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readSourceDocuments } from '../../../electron/sources/read-documents';
import { inFolder } from '../../cli/lexloom';
import { readFile } from './read-file';

const json = JSON.stringify;
const TITLE = 'Salt glazes';
const TEXT = 'Salt (a) melts and (c) spreads in the kiln.';

it.each([
  [
    'a.ris',
    `TY  - JOUR\nTI  - ${TITLE}\nAB  - ${TEXT} © 2019 The Authors.\nPY  - 2019///\nKW  - salt\nKW  - kiln\nER  - \n`,
  ],
  [
    'a.txt',
    `\nPMID- 7\nDP  - 2019 Mar 4\nTI  - Salt\n      glazes\nPT  - Review\nAB  - ${TEXT}\nOT  - salt\nOT  - kiln\n`,
  ],
  ['a.txt', `FN Clarivate Analytics\nVR 1.0\nPT J\nTI ${TITLE}\nDE salt;\n   kiln\nAB ${TEXT}\nPY 2019\nER\n\nEF`],
  [
    'a.txt',
    `PT\tTI\tDE\tID\tAB\tPY\tUT\nJ\t${TITLE}\tsalt; kiln\tHEAT\t${TEXT} (C) 2019 Clay Press. All rights reserved.\t2019\tW:1\n`,
  ],
  [
    'a.csv',
    `Article Title,Source Title,Author Keywords,Abstract,Publication Date,Publication Year\n${TITLE},CLAY,salt; kiln,${TEXT},JUN,2019\n`,
  ],
  [
    'a.csv',
    `Authors,Title,Year,Source title,Abstract,Author Keywords\nPot A.,${TITLE},2019,Clay,© 2019 Clay Press Ltd. ${TEXT},salt; kiln\n`,
  ],
  [
    'a.bib',
    `@string{j = "Clay"}\n@article{k, title = {{S}alt \\emph{glazes}}, journal = j, abstract = {${TEXT}}, year = 2019, keywords = {salt, kiln}}`,
  ],
])('%s with %j gives its title, abstract, year and keywords', async (name, content) => {
  const { documents } = await readFile(name, content);
  expect(documents).toMatchObject([{ title: TITLE, text: TEXT, date: '2019' }]);
  expect(documents[0].keyphrases.sort()).toEqual(['kiln', 'salt']);
});

it('a reference without an abstract keeps its title, and authors are never text', async () => {
  const scopus = await readFile('a.csv', `Title,Source title,Abstract\n${TITLE},Clay,[No abstract available]\n`);
  expect(scopus.documents).toMatchObject([{ title: TITLE, text: '' }]);
  const pubmed = await readFile('a.csv', `PMID,Title,Authors,Citation\n7,${TITLE},"Pot A, Jar B, Urn C",Clay 1\n`);
  expect(pubmed.documents).toMatchObject([{ id: '7', text: TITLE, columns: { authors: 'Pot A, Jar B, Urn C' } }]);
});

it("every page of X's API is read, and a retweet is whole in both versions", async () => {
  const cut = 'RT @pot: The kiln was…';
  const whole = { id: '1', text: 'The kiln was cold &amp; damp.' };
  const retweet = { id: '2', text: cut, referenced_tweets: [{ type: 'retweeted', id: '1' }] };
  const page = { data: [retweet], includes: { tweets: [whole] }, errors: [{ title: 'Not Found' }] };
  const first = { id_str: '2', full_text: cut, retweeted_status: whole, user: { screen_name: 'jar', color: 'red' } };
  const text = 'RT @pot: The kiln was cold & damp.';
  expect((await readFile('a.jsonl', `${json(page)}\n${json(page)}`)).texts).toEqual([text, text]);
  expect((await readFile('a.jsonl', json(first))).documents).toEqual([{ id: '2', text, columns: { author: 'jar' } }]);
});

it("an archive's long posts are whole, and Reddit's dumps need no extension", async () => {
  const tweet = {
    id_str: '1',
    created_at: 'Sun Jan 05 09:00:00 +0000 2025',
    full_text: '@jar Fire it… https://t.co/a',
  };
  const noteTweet = { createdAt: '2025-01-05T09:00:01.000Z', core: { text: 'Fire it slowly.' } };
  const { folder } = inFolder({
    'x/data/tweets.js': `window.YTD.tweets.part0 = ${json([{ tweet }])}`,
    'x/data/note-tweet.js': `window.YTD.note_tweet.part0 = ${json([{ noteTweet }])}`,
    'r/RC_2025-01': json({ id: 'a', subreddit: 'clay', body: 'Wedge it.' }),
  });
  const texts = [];
  for await (const { text } of readSourceDocuments([join(folder, 'x'), join(folder, 'r')])) texts.push(text);
  expect(texts).toEqual(['Fire it slowly.', 'Wedge it.']);
});

it('keyphrases may be a list as Python prints it', async () => {
  const { documents } = await readFile('a.csv', `text,keywords\nA potter's kiln,"[""potter's kiln"", 'salt, raw']"\n`);
  expect(documents[0].keyphrases).toEqual(["potter's kiln", 'salt, raw']);
});

it('a text file is a table without a header when the user says so', async () => {
  const { texts } = await readFile('a.txt', '1\t0.5\tThe glaze ran badly.\n2\t1.5\tThe lid fits well.\n', {
    header: false,
  });
  expect(texts).toEqual(['The glaze ran badly.', 'The lid fits well.']);
});

it.each(['a.txt', 'a.md', 'a.html', 'a.jsonl', 'a.csv'])('a byte-order mark says what %s is', async (name) => {
  const content = { 'a.jsonl': json({ text: 'نفط' }), 'a.csv': 'text\nنفط' }[name] ?? 'نفط';
  const bytes = Buffer.from(`\ufeff${content}`, 'utf16le').swap16();
  expect((await readFile(name, bytes, { encoding: 'windows-1252' }, 1)).texts).toEqual(['نفط']);
});
