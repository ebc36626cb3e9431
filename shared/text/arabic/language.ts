import type { LanguageModule } from '../language';
import { ARABIC_STOP_WORDS } from './stop-words';

export const arabic: LanguageModule = {
  code: 'ar',
  traits: { keyphraseModels: ['default', 'in-context'] },
  loadStopWords: () => Promise.resolve(ARABIC_STOP_WORDS),
  loadForms: async (host) => (await import('./forms')).loadArabicForms(host),
};
