/** The names in `taggedFormats`, for those who should not wait for the writers to load. */
export const TAGGED_FORMAT_IDS = ['jsonl', 'csv', 'conll', 'brat', 'doccano', 'huggingface', 'abstracts'] as const;
export type TaggedFormatId = (typeof TAGGED_FORMAT_IDS)[number];
