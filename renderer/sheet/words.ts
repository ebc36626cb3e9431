import type { SheetLanguage } from '#shared/ratings/sheet';
import { arabic } from './arabic';
import { english, type Words } from './english';

export const WORDS: Record<SheetLanguage, Words> = { en: english, ar: arabic };
