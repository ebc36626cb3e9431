import type { ReadOptions } from '../tables/read-options';
import { isFields, type Fields, type TableRow } from '../tables/reader';
import { valueAt } from './columns';

/** A post's row gets these fields in front of its own. */
export const POST_COLUMNS: ReadOptions = { textColumn: 'text', idColumn: 'id', dateColumn: 'date', titleColumn: null };

interface Platform {
  label: string;
  /** Where the post may lie within a record. */
  within: string[];
  isPost: (post: Fields) => boolean;
  /** Fields of the post, of which the first that is there counts. */
  id: string[];
  date: string[];
  /** Prepares to give a post's text as its readers see it. */
  loadText: () => Promise<(post: Fields) => string>;
}

const has = (post: Fields, ...names: string[]) => names.some((name) => valueAt(post, name) !== undefined);
const firstOf = (post: Fields, names: string[]) =>
  names.map((name) => valueAt(post, name)).find((value) => value !== undefined && value !== null);
function textAt(post: Fields, ...names: string[]): string {
  const value = firstOf(post, names);
  return typeof value === 'string' ? value : '';
}

/** X and Reddit escape these three, and nothing else. */
const unescaped = (text: string) => text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
const REMOVED = /^\[(?:deleted|removed)\]$/;

const PLATFORMS: Platform[] = [
  {
    label: 'posts from X',
    within: ['tweet'],
    isPost: (post) =>
      has(post, 'text', 'full_text') && has(post, 'id_str', 'edit_history_tweet_ids', 'note_tweet', 'author_id'),
    id: ['id_str', 'id'],
    date: ['created_at'],
    loadText: () =>
      Promise.resolve((post) =>
        unescaped(textAt(post, 'note_tweet.text', 'extended_tweet.full_text', 'full_text', 'text')),
      ),
  },
  {
    label: 'posts from Bluesky',
    within: ['commit', 'post'],
    isPost: (post) => has(post, 'record.text') && has(post, 'record.$type', 'record.createdAt', 'rkey', 'uri'),
    id: ['uri', 'rkey'],
    date: ['record.createdAt'],
    loadText: () => Promise.resolve((post) => textAt(post, 'record.text')),
  },
  {
    label: 'posts from Mastodon',
    within: ['reblog', 'object'],
    isPost: (post) => has(post, 'content') && has(post, 'account', 'spoiler_text', 'attributedTo', 'visibility'),
    id: ['id'],
    date: ['created_at', 'published'],
    async loadText() {
      const { htmlText } = await import('./html-text');
      return (post) => htmlText(textAt(post, 'content'));
    },
  },
  {
    label: 'posts from Reddit',
    within: ['data'],
    isPost: (post) => has(post, 'selftext') || (has(post, 'body') && has(post, 'subreddit', 'link_id')),
    id: ['id'],
    date: ['created_utc'],
    loadText: () =>
      Promise.resolve((post) =>
        unescaped(
          [textAt(post, 'title'), textAt(post, 'selftext', 'body')]
            .filter((part) => part && !REMOVED.test(part))
            .join('\n\n'),
        ),
      ),
  },
];

const postIn = ({ within }: Platform, record: Fields) => within.map((name) => record[name]).find(isFields) ?? record;

/** The platform whose posts some rows are, with what gives each row its text, id and date. */
export async function findPlatform(
  sample: readonly TableRow[],
): Promise<{ label: string; tidy: (row: TableRow) => TableRow } | undefined> {
  const platform = PLATFORMS.find((each) => sample.some(({ fields }) => each.isPost(postIn(each, fields))));
  if (!platform) return undefined;
  const textOf = await platform.loadText();
  const tidy = ({ line, fields }: TableRow): TableRow => {
    const post = postIn(platform, fields);
    const own = {
      text: textOf(post),
      id: firstOf(post, platform.id) ?? fields.id,
      date: firstOf(post, platform.date) ?? fields.date,
    };
    // The first spread puts them in front, and the second keeps them from being overwritten.
    return { line, fields: { ...own, ...fields, ...own } };
  };
  return { label: platform.label, tidy };
}
