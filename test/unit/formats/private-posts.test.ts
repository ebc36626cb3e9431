import { expect, test } from 'vitest';
import { previewOf } from '#shared/formats/documents/preview';
import { readFile } from './read-file';

const EVERYONE = 'https://www.w3.org/ns/activitystreams#Public';
const note = (content, to, cc) => ({ type: 'Create', object: { attributedTo: 'me', content, to, cc } });
const status = (content, visibility) => ({ account: { acct: 'me' }, content, visibility });
const OUTBOX = JSON.stringify({
  orderedItems: [
    note('Secret', ['https://example.org/users/kim'], []),
    note('Hail', [EVERYONE], []),
    note('Secret', ['https://example.org/users/me/followers'], []),
    note('Sleet', ['https://example.org/users/me/followers'], 'as:Public'),
  ],
});
const LEFT_OUT = 'left out 2 private posts or messages. Only public and unlisted posts are read.';

test('an outbox gives its public and unlisted posts, and counts the others', async () => {
  expect(await readFile('outbox.json', OUTBOX)).toMatchObject({
    texts: ['Hail', 'Sleet'],
    warnings: [`outbox.json: ${LEFT_OUT}`],
  });
});

test('a preview shows no private post', async () => {
  async function* bytes() {
    yield Buffer.from(OUTBOX);
  }
  const preview = await previewOf([{ name: 'outbox.json', path: 'outbox.json', bytes }], {});
  expect(JSON.stringify(preview)).not.toContain('Secret');
  expect(preview.layout.notes).toEqual([`outbox.json: ${LEFT_OUT}`]);
});

test('a private post is left out far below the rows that settle the columns, and from a table', async () => {
  const posts = [
    ...Array(3000).fill(status('Hail', 'unlisted')),
    status('Secret', 'direct'),
    status('Secret', 'limited'),
  ];
  const csv = `content,spoiler_text,visibility\n${posts.map((post) => `${post.content},,${post.visibility}\n`).join('')}`;
  for (const [name, content] of Object.entries({ 'a.json': JSON.stringify(posts), 'a.csv': csv })) {
    const { texts, warnings } = await readFile(name, content, { textColumn: 'content' }, 4096);
    expect(texts).toEqual(Array(3000).fill('Hail'));
    expect(warnings).toEqual([`${name}: ${LEFT_OUT}`]);
  }
});

test.each([
  ['a Mastodon conversation', { last_status: status('Secret', 'direct') }],
  ['a direct message on X', { event_type: 'MessageCreate', text: 'Secret' }],
  ["one in X's older API", { message_create: { message_data: { text: 'Secret' } } }],
  ['a post of a protected account', { id_str: '1', text: 'Secret', user: { protected: true } }],
  ['a chat on Bluesky', { text: 'Secret', sender: { did: 'did:plc:a' }, sentAt: '2024-03-25' }],
  ['a message on Reddit', { kind: 't4', data: { body: 'Secret', subreddit: null, was_comment: false } }],
  ["one in Reddit's export", { body: 'Secret', permalink: 'https://www.reddit.com/message/messages/a' }],
  ["a chat in Reddit's export", { message: 'Secret', channel_url: 'a', conversation_type: 'direct' }],
])('%s is not read, and the error says why', async (_, record) => {
  await expect(readFile('a.json', JSON.stringify([record]))).rejects.toThrow('left out 1 private post or message.');
});

test('records of other kinds are read, though they have recipients or a visibility', async () => {
  const records = [
    { content: 'Hail', to: ['kim'], cc: [] },
    { content: 'Fog', visibility: 'poor' },
  ];
  expect((await readFile('a.json', JSON.stringify(records))).texts).toEqual(['Hail', 'Fog']);
});
