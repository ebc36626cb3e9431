/** X cuts retweets and long posts short, and puts their whole text somewhere else in each of its formats. */
import { group } from 'd3-array';
import type { InputFile } from '../../../files/input-file';
import { cellAt, firstCell, valueAt } from '../../tables/fields';
import { read as readJson } from '../../tables/read-json';
import { isFields, type Fields } from '../../tables/reader';
import { unescaped } from './known-export';

const TEXT_FIELDS = ['note_tweet.text', 'extended_tweet.full_text', 'full_text', 'text'];
const RETWEET = /^RT @\w+: /;
const CUT_SHORT = /…(?: https:\/\/t\.co\/\w+)*$/;
/** A long post and its short form have different ids, and are stamped within a moment of each other. */
const SECONDS_APART = [0, -1, 1, -2, 2];
const COMPARED_LETTERS = 20;

const recordsAt = (fields: Fields, path: string) => [valueAt(fields, path)].flat().filter(isFields);
const secondOf = (time: string) => Math.floor(Date.parse(time) / 1000);
const opening = (text: string) => text.replace(/@\w+|https?:\S+|\P{L}/gu, '').slice(0, COMPARED_LETTERS);

/** In the API's first version it is within the retweet; in the second, among what the page includes. */
function retweeted(post: Fields, page: Fields): Fields | undefined {
  if (isFields(post.retweeted_status)) return post.retweeted_status;
  const reference = recordsAt(post, 'referenced_tweets').find(({ type }) => type === 'retweeted');
  return reference && (recordsAt(page, 'includes.tweets').find(({ id }) => id === reference.id) ?? reference);
}

/** The whole texts in an archive's note-tweet.js, by the second in which they were posted. */
async function longPostsIn(file: InputFile | undefined) {
  const notes: Fields[] = [];
  for await (const rows of file ? readJson(file, {}) : []) for (const { fields } of rows) notes.push(fields);
  return group(notes, (note) => secondOf(cellAt(note, 'noteTweet.createdAt')));
}

export async function loadXText({ companion }: InputFile): Promise<(post: Fields, page: Fields) => string> {
  const longPosts = await longPostsIn(companion);
  return (post, page) => {
    const own = unescaped(firstCell(post, TEXT_FIELDS));
    const original = firstCell(retweeted(post, page) ?? {}, TEXT_FIELDS);
    if (original) return (RETWEET.exec(own)?.[0] ?? '') + unescaped(original);
    if (longPosts.size === 0 || !CUT_SHORT.test(own)) return own;
    const second = secondOf(cellAt(post, 'created_at'));
    const near = SECONDS_APART.flatMap((apart) => longPosts.get(second + apart) ?? []);
    const wholes = near.map((note) => cellAt(note, 'noteTweet.core.text'));
    return wholes.find((whole) => opening(whole).startsWith(opening(own))) ?? own;
  };
}
