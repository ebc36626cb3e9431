<script setup lang="ts">
import { computed } from 'vue';

/** A key as `useShortcuts` names it. */
const { name } = defineProps<{ name: string }>();

const CAPS: Record<string, string> = {
  Mod: navigator.userAgent.includes('Macintosh') ? '⌘' : 'Ctrl',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  Slash: '/',
  NumpadAdd: 'Num +',
};

const caps = computed(() =>
  name
    .split('+')
    .map((part) => CAPS[part] ?? part.replace(/^(Key|Digit)/, ''))
    .join(' '),
);
</script>

<template>
  <kbd>{{ caps }}</kbd>
</template>

<style scoped>
kbd {
  display: inline-block;
  min-width: 18px;
  padding: 0 var(--space-1);
  border: 1px solid color-mix(in srgb, currentColor 28%, transparent);
  border-radius: 4px;
  font: 500 11px / 16px var(--font);
  text-align: center;
  white-space: nowrap;
}
</style>
