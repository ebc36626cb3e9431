<script setup lang="ts">
import { computed, ref } from 'vue';
import { differingFields } from '#shared/lexicon/editing/diff';
import type { MergePlan } from '#shared/lexicon/editing/merge';
import type { Omission } from '#shared/lexicon/editing/omissions';
import { useLexicon } from '../../curation/store';
import { counted } from '../../ui/counts';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import ConflictList, { type Side } from './ConflictList.vue';
import DiffList from './DiffList.vue';

const PARTS = [
  { id: 'conflicts', label: 'Conflicts' },
  { id: 'added', label: 'New' },
  { id: 'completed', label: 'More detail' },
  { id: 'omissions', label: 'Only mine' },
] as const;

/** Every term that a merge would touch, and the choices about them. */
const { plan } = defineProps<{ plan: MergePlan; choices: ReadonlyMap<Omission, Side> }>();
defineEmits<{ choose: [item: Omission, side: Side] }>();
const lexicon = useLexicon();

const segments = computed(() => PARTS.map((each) => ({ ...each, count: plan[each.id].length })));
const part = ref(segments.value.find(({ count }) => count > 0)?.id ?? 'added');
const diff = computed(() => ({
  categories: [],
  entries: (part.value === 'added' ? plan.added : plan.completed).map((after) => {
    const before = lexicon.saved.entries.get(after.term);
    return { term: after.term, before, after, fields: before ? differingFields(before, after) : [] };
  }),
}));
</script>

<template>
  <div class="row">
    <SegmentedControl v-model="part" label="Terms to show" :segments />
    <span class="grow" />
    <span class="muted number" role="status">{{ counted(plan.agreed, 'term') }} agreed</span>
  </div>
  <div :key="part" class="part column">
    <p v-if="plan[part].length === 0" class="muted">None.</p>
    <template v-else-if="part === 'conflicts' || part === 'omissions'">
      <p v-if="part === 'omissions'" class="muted">
        They removed these, or never had them. Yours stay unless you take theirs.
      </p>
      <ConflictList
        :title="part === 'conflicts' ? 'Conflicts' : 'Only mine'"
        :conflicts="plan[part]"
        :choices
        :unchosen="part === 'omissions' ? 'mine' : undefined"
        @choose="(item, side) => $emit('choose', item, side)"
      />
    </template>
    <DiffList v-else :diff unsummed />
  </div>
</template>

<style scoped>
.part {
  gap: var(--space-2);
  height: 48vh;
}
</style>
