import type { InputFile } from '../../../files/input-file';
import { cellAt, firstCell, valueAt } from '../../tables/fields';
import { isFields, type Fields, type TableRow } from '../../tables/reader';
import { inFront, unescaped, type KnownExport } from './known-export';
import { loadXText } from './x-text';

interface Platform {
  label: string;
  /** Where the post may lie within a record. */
  within: string[];
  /** `page` is the answer of an API that the post came in. */
  isPost: (post: Fields, page: Fields) => boolean;
  /**
   * Its id, its date and the columns that are kept, each from the first of some fields that is filled. A post has up
   * to a hundred more, down to the colours of its author's profile.
   */
  fields: Record<string, string[]>;
  /** Prepares to give a post's text as its readers see it. */
  loadText: (file: InputFile) => Promise<(post: Fields, page: Fields) => string>;
}

const has = (post: Fields, ...names: string[]) => names.some((name) => valueAt(post, name) !== undefined);
const REMOVED = /^\[(?:deleted|removed)\]$/;

const PLATFORMS: Platform[] = [
  {
    label: 'posts from X',
    within: ['tweet'],
    isPost: (post, page) =>
      has(post, 'text', 'full_text') &&
      (has(post, 'id_str', 'edit_history_tweet_ids', 'note_tweet', 'author_id', 'referenced_tweets') ||
        has(page, 'meta.result_count')),
    fields: {
      id: ['id_str', 'id'],
      date: ['created_at'],
      author: ['user.screen_name', 'author.username', 'author_id'],
      language: ['lang'],
      likes: ['favorite_count', 'public_metrics.like_count'],
      reposts: ['retweet_count', 'public_metrics.retweet_count'],
    },
    loadText: loadXText,
  },
  {
    label: 'posts from Bluesky',
    within: ['commit', 'post'],
    isPost: (post) => has(post, 'record.text') && has(post, 'record.$type', 'record.createdAt', 'rkey', 'uri'),
    fields: {
      id: ['uri', 'rkey'],
      date: ['record.createdAt'],
      author: ['author.handle', 'did'],
      language: ['record.langs'],
      likes: ['likeCount'],
      reposts: ['repostCount'],
    },
    loadText: () => Promise.resolve((post) => cellAt(post, 'record.text')),
  },
  {
    label: 'posts from Mastodon',
    within: ['reblog', 'object'],
    isPost: (post) => has(post, 'content') && has(post, 'account', 'spoiler_text', 'attributedTo', 'visibility'),
    fields: {
      id: ['id'],
      date: ['created_at', 'published'],
      author: ['account.acct', 'attributedTo'],
      language: ['language'],
      likes: ['favourites_count'],
      reposts: ['reblogs_count'],
    },
    async loadText() {
      const { htmlText } = await import('../html-text');
      return (post) => htmlText(cellAt(post, 'content'));
    },
  },
  {
    label: 'posts from Reddit',
    within: ['data'],
    isPost: (post) => has(post, 'selftext') || (has(post, 'body') && has(post, 'subreddit', 'link_id')),
    fields: {
      id: ['id'],
      date: ['created_utc'],
      author: ['author'],
      subreddit: ['subreddit'],
      score: ['score'],
      flair: ['link_flair_text'],
    },
    loadText: () =>
      Promise.resolve((post) =>
        unescaped(
          [cellAt(post, 'title'), firstCell(post, ['selftext', 'body'])]
            .filter((part) => part && !REMOVED.test(part))
            .join('\n\n'),
        ),
      ),
  },
];

const postIn = ({ within }: Platform, record: Fields) => within.map((name) => record[name]).find(isFields) ?? record;

/** The platform whose posts some rows are, if any. */
export async function findPlatform(file: InputFile, sample: readonly TableRow[]): Promise<KnownExport | undefined> {
  const platform = PLATFORMS.find((each) =>
    sample.some(({ fields, wrapper = {} }) => each.isPost(postIn(each, fields), wrapper)),
  );
  if (!platform) return undefined;
  const textOf = await platform.loadText(file);
  const sources = Object.entries(platform.fields);
  const tidy = ({ line, fields, wrapper = {} }: TableRow): TableRow => {
    const post = postIn(platform, fields);
    const own: Fields = { text: textOf(post, wrapper) };
    for (const [name, paths] of sources) own[name] = firstCell(post, paths) || firstCell(fields, [...paths, name]);
    return { line, fields: inFront(own, fields) };
  };
  const keepColumns = Object.keys(platform.fields);
  return {
    label: platform.label,
    tidy,
    columns: { textColumn: 'text', idColumn: 'id', dateColumn: 'date', titleColumn: null, keepColumns },
  };
}
