/** What `import … from 'lexloom'` gives. */
export type { Document } from '#shared/corpus/document';
export type { Job, Progress } from '#shared/job';
export type { CallName, CorpusRef, Request, Result } from '#shared/protocol';
export { UserError } from '#shared/user-error';
export { createLexloom, type Lexloom, type LexloomOptions } from './lexloom';
