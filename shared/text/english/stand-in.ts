import { fold } from '../fold';
import { Kind } from '../tokenize';

/**
 * What wink reads in place of a token. It gets only short lower-case ASCII, which it splits the same way whatever
 * it has read before; capitals would also make it take every word of a heading for a name.
 */
export function standIn(form: string, kind: number): string {
  if (kind === Kind.number) return '2';
  if (kind === Kind.handle) return 'john';
  if (kind > Kind.hashtag) return /^[.,:;!?()"]$/.test(form) ? form : ',';
  const plain = fold(form)
    .normalize('NFD')
    .replace(/\p{M}|'$/gu, '');
  return /^[a-z]{1,24}(?:'(?:s|t|m|d|re|ve|ll))?$/.test(plain) ? plain : 'item';
}
