import { useLocalStorage } from '@vueuse/core';

export type ScreenId = 'corpus' | 'lexicon' | 'graph' | 'keyphrases' | 'rate' | 'gold' | 'compare';

export const currentScreen = useLocalStorage<ScreenId>('screen', 'corpus');

export function goTo(screen: ScreenId): void {
  currentScreen.value = screen;
}
