import { ref } from 'vue';
import { useLocalStorage } from '@vueuse/core';

export type ScreenId = 'corpus' | 'lexicon' | 'graph' | 'keyphrases' | 'analyse' | 'rate' | 'gold' | 'compare';

export const currentScreen = useLocalStorage<ScreenId>('screen', 'corpus');

export type LexiconView = 'curate' | 'terms' | 'table' | 'glossary' | 'history' | 'apply';
export const lexiconView = ref<LexiconView>('curate');

export function goTo(screen: ScreenId): void {
  currentScreen.value = screen;
}
