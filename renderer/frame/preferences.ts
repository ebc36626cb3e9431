import { useLocalStorage } from '@vueuse/core';
import { watchEffect } from 'vue';

/** The author of the decisions made on this machine. */
export const curator = useLocalStorage('curator', 'Curator');

export const theme = useLocalStorage<'system' | 'light' | 'dark'>('theme', 'system');

watchEffect(() => {
  document.documentElement.dataset.theme = theme.value;
});
