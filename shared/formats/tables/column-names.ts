export const roles = ['text', 'id', 'title', 'date', 'keyphrases', 'label'] as const;
export type Role = (typeof roles)[number];

/** Headers that say what a column holds, in the form that `nameKey` gives, the likeliest first. */
export const usualNames: Record<Role, string[]> = {
  text: [
    ...['fulltext', 'text', 'content', 'body', 'tweet', 'tweettext', 'post', 'message', 'comment', 'commenttext'],
    ...['selftext', 'review', 'abstract', 'article', 'sentence', 'document', 'نص', 'النص'],
  ],
  id: ['idstr', 'id', 'docid', 'documentid', 'tweetid', 'postid', 'commentid', 'statusid', 'uuid'],
  title: ['title', 'headline', 'عنوان', 'العنوان'],
  keyphrases: ['keyphrases', 'extractivekeyphrases', 'keywords', 'authorkeywords'],
  label: ['label', 'class', 'category', 'sentiment', 'topic'],
  date: [
    ...['date', 'createdat', 'created', 'createdutc', 'published', 'publishedat', 'datetime', 'timestamp'],
    ...['تاريخ', 'التاريخ', 'year', 'السنة'],
  ],
};

/** The same for tables of ratings. */
export const ratingNames = {
  term: ['term', 'keyword', 'keyphrase', 'word', 'phrase', 'candidate', 'item', 'مصطلح', 'المصطلح', 'الكلمة'],
  annotator: [
    ...['annotator', 'rater', 'coder', 'judge', 'worker', 'annotatorid', 'raterid', 'workerid'],
    ...['annotatorname', 'ratername', 'yourname', 'المقيم', 'participant', 'participantid', 'prolificpid'],
    ...['name', 'emailaddress', 'responseid'],
  ],
  rating: ['rating', 'score', 'value', 'تقييم', 'التقييم'],
};

/** "Created At", "created_at" and "createdAt" are one name. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** The column that has the earliest of some names. */
export function columnNamed(names: readonly string[], columns: readonly string[]): string | undefined {
  return names.map((name) => columns.find((column) => nameKey(column) === name)).find(Boolean);
}

export function isTextName(name: string): boolean {
  return usualNames.text.includes(nameKey(name));
}

export function isUsualName(name: string): boolean {
  const key = nameKey(name);
  return [...Object.values(usualNames), ...Object.values(ratingNames)].some((names) => names.includes(key));
}

/** What stands before each annotator's name in the header of an exported gold set. */
export const RATING_COLUMN = 'rating: ';

/** A header is sought this far down a table. */
export const MOST_TITLE_ROWS = 20;
