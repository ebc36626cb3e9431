/** What a platform marks as not meant for everyone. Each row is judged alone, whatever else its file holds. */
import { isFields, type Fields } from '../../tables/reader';

/** The names by which ActivityPub addresses everyone: in `to` for a public post, in `cc` for an unlisted one. */
const EVERYONE = new Set<unknown>(['https://www.w3.org/ns/activitystreams#Public', 'as:Public', 'Public']);
/** Where a post or message may lie within a record. */
const WRAPPERS = ['object', 'reblog', 'status', 'last_status', 'data', 'message', 'lastMessage'];

const matches = (value: unknown, pattern: RegExp) => typeof value === 'string' && pattern.test(value);

function onMastodon({ content, visibility, account, spoiler_text, attributedTo, to, cc }: Fields): boolean {
  if (attributedTo !== undefined && (to ?? cc) !== undefined) return ![to, cc].flat().some((who) => EVERYONE.has(who));
  if (content === undefined || !visibility) return false;
  // Other tables have a `visibility` too, with values of their own.
  const isStatus = (account ?? spoiler_text) !== undefined;
  return isStatus ? !matches(visibility, /^(?:public|unlisted)$/i) : matches(visibility, /^(?:private|direct)$/i);
}

/** Direct messages, in the archive and both versions of the API, and the posts of protected accounts. */
const onX = (post: Fields) =>
  (post.dmConversation ?? post.dm_conversation_id ?? post.message_create) !== undefined ||
  post.event_type === 'MessageCreate' ||
  (isFields(post.user) && post.user.protected === true);

const onBluesky = ({ $type, sender, sentAt }: Fields) =>
  matches($type, /^chat\.bsky\./) || (sentAt !== undefined && isFields(sender) && 'did' in sender);

/** Messages in the API, and the messages and chats in an account's export. */
const onReddit = (post: Fields) =>
  post.was_comment === false ||
  matches(post.permalink, /reddit\.com\/message\//) ||
  (post.channel_url !== undefined && post.conversation_type !== undefined);

const isMarked = (post: unknown) =>
  isFields(post) && (onMastodon(post) || onX(post) || onBluesky(post) || onReddit(post));

export const isPrivate = (record: Fields): boolean =>
  isMarked(record) || WRAPPERS.some((name) => isMarked(record[name]));
