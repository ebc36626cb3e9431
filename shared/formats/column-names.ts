export const roles = ['text', 'id', 'title', 'date'] as const;
export type Role = (typeof roles)[number];

/** Headers that say what a column holds, in the form that `nameKey` gives, the likeliest first. */
export const usualNames: Record<Role, string[]> = {
  text: [
    ...['fulltext', 'text', 'content', 'body', 'tweet', 'tweettext', 'post', 'message', 'comment', 'commenttext'],
    ...['selftext', 'review', 'abstract', 'article', 'sentence', 'document', 'نص', 'النص'],
  ],
  id: ['idstr', 'id', 'docid', 'documentid', 'tweetid', 'postid', 'commentid', 'statusid', 'uuid'],
  title: ['title', 'headline', 'عنوان', 'العنوان'],
  date: [
    ...['date', 'createdat', 'created', 'createdutc', 'published', 'publishedat', 'datetime', 'timestamp'],
    ...['تاريخ', 'التاريخ'],
  ],
};

/** "Created At", "created_at" and "createdAt" are one name. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

export function isTextName(name: string): boolean {
  return usualNames.text.includes(nameKey(name));
}

export function isUsualName(name: string): boolean {
  const key = nameKey(name);
  return roles.some((role) => usualNames[role].includes(key));
}
