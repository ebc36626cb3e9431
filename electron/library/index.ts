/** What `import … from 'lexloom'` gives. */
export type { Document } from '#shared/document';
export type { Job, Progress } from '#shared/job';
export type { CallName, Request, Result } from '#shared/engine/protocol';
export type { CorpusRef } from '#shared/corpus/corpus-ref';
export { UserError } from '#shared/user-error';
export { createLexloom, type Lexloom, type LexloomOptions } from './lexloom';
