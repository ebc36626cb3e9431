<script setup lang="ts">
import { EyeOff } from 'lucide-vue-next';
import { computed } from 'vue';
import AppButton from './AppButton.vue';
import KeyHint from './KeyHint.vue';
import { useShortcuts } from './shortcuts';
import { unveiledSubject, waivedNotice } from './veil';

/** Under a content notice, blurs the slot until it is asked for, and again when the `subject` changes. */
const {
  notice,
  subject,
  keyed,
  words = { title: 'Content notice', show: 'Show', showAll: 'Show all for now', blur: 'Blur the examples' },
} = defineProps<{
  notice?: string;
  subject: string;
  /** Whether V shows and hides it. */
  keyed?: boolean;
  words?: Record<'title' | 'show' | 'showAll' | 'blur', string>;
}>();
const veiled = computed(() => Boolean(notice) && waivedNotice.value !== notice && unveiledSubject.value !== subject);

function toggle() {
  unveiledSubject.value = veiled.value ? subject : undefined;
  waivedNotice.value = undefined;
}

if (keyed && notice)
  useShortcuts('Content notice', [{ keys: ['KeyV'], label: 'Show or blur the examples', run: toggle }]);
</script>

<template>
  <div class="frame">
    <div :class="['content', { veiled }]" :inert="veiled" :aria-hidden="veiled || undefined"><slot /></div>
    <div v-if="veiled" class="notice" role="note" :aria-label="words.title">
      <p dir="auto">{{ notice }}</p>
      <div class="row">
        <AppButton @click="toggle">{{ words.show }} <KeyHint v-if="keyed" name="KeyV" aria-hidden="true" /></AppButton>
        <AppButton variant="quiet" @click="waivedNotice = notice">{{ words.showAll }}</AppButton>
      </div>
    </div>
    <AppButton v-else-if="notice" class="hide" :icon="EyeOff" :label="words.blur" @click="toggle" />
  </div>
</template>

<style scoped>
.frame,
.content {
  position: relative;
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}

.veiled {
  overflow: hidden;
  filter: blur(7px);
  opacity: 0.6;
}

.notice {
  position: absolute;
  top: var(--space-4);
  display: grid;
  align-self: center;
  justify-items: center;
  gap: var(--space-3);
  max-width: min(420px, 90%);
  padding: var(--space-4) var(--space-5);
  border-radius: var(--radius-lg);
  background: var(--surface-raised);
  box-shadow: var(--shadow);
  text-align: center;
  overflow-wrap: anywhere;
}

.hide {
  position: absolute;
  inset-block-end: var(--space-2);
  inset-inline-end: var(--space-4);
}
</style>
