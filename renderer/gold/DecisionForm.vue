<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import type { GoldTerm } from '#shared/ratings/gold/gold-set';
import { curator } from '../frame/preferences';
import { useGold } from '../rate/gold-store';
import { useStudies } from '../rate/store';
import AppButton from '../ui/AppButton.vue';
import { dateTimes } from '../ui/dates';
import KeyHint from '../ui/KeyHint.vue';
import { useShortcuts } from '../ui/shortcuts';

const SIDES = [
  { gold: true, label: 'Gold', key: 'KeyG' },
  { gold: false, label: 'Not gold', key: 'KeyN' },
];

/** `index` is the term's place in the queue, which `decided` hands back. */
const { term, index } = defineProps<{ term: GoldTerm; index: number }>();
const emit = defineEmits<{ decided: [index: number] }>();
const studies = useStudies();
const store = useGold();
const itemId = computed(() => studies.current?.items[term.place].id ?? '');
const field = useTemplateRef<HTMLInputElement>('field');
const side = ref<boolean>();
/** Kept from term to term, selected, since one reason often settles several. */
const reason = ref('');
watch(itemId, () => (side.value = undefined));

function pick(gold: boolean) {
  side.value = gold;
  field.value?.focus();
  field.value?.select();
}

function leave() {
  side.value = undefined;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

async function save() {
  const gold = side.value;
  const from = index;
  if (gold === undefined) return;
  leave();
  await store.record({ kind: 'adjudication', itemId: itemId.value, gold, reason: reason.value });
  emit('decided', from);
}

async function withdraw() {
  const from = index;
  if (!term.adjudication) return;
  await store.record({ kind: 'withdrawal', itemId: itemId.value });
  emit('decided', from);
}

useShortcuts('Adjudication', [
  ...SIDES.map(({ gold, label, key }) => ({
    keys: [key],
    label: `${label}; then give the reason, and Enter`,
    run: () => pick(gold),
  })),
  { keys: ['KeyU'], label: 'Withdraw the decision', run: withdraw },
]);
</script>

<template>
  <form aria-label="Decision" @submit.prevent="save" @keydown.esc.prevent="leave">
    <div v-if="term.adjudication" class="row">
      <p class="grow">
        <b>{{ term.gold ? 'Gold' : 'Not gold' }}:</b> <bdi>{{ term.adjudication.reason }}</bdi><br />
        <span class="muted small"
          ><bdi>{{ term.adjudication.author }}</bdi
          >, {{ dateTimes.format(term.adjudication.time) }}</span
        >
      </p>
      <AppButton @click="withdraw">Withdraw <KeyHint name="KeyU" aria-hidden="true" /></AppButton>
    </div>
    <div class="row fields">
      <AppButton
        v-for="{ gold, label, key } in SIDES"
        :key
        :variant="side === gold ? 'primary' : 'plain'"
        :aria-pressed="side === gold"
        @click="pick(gold)"
      >
        {{ label }} <KeyHint :name="key" aria-hidden="true" />
      </AppButton>
      <label class="field grow reason small"
        >Reason
        <input ref="field" v-model.trim="reason" class="input" dir="auto" maxlength="500" pattern=".*\S.*" required
      /></label>
      <label class="field author small"
        >Decided by <input v-model.trim="curator" class="input" dir="auto" maxlength="120" required
      /></label>
      <AppButton type="submit" :disabled="side === undefined">Record</AppButton>
    </div>
  </form>
</template>

<style scoped>
form {
  display: grid;
  gap: var(--space-3);
  padding: var(--space-3) var(--space-5) var(--space-4);
  border-top: 1px solid var(--border);
  background: var(--surface-sunken);
}

.fields {
  flex-wrap: wrap;
  align-items: end;
}

.reason {
  min-width: 160px;
}

.author {
  width: 120px;
}

input {
  font-size: var(--text-md);
}
</style>
