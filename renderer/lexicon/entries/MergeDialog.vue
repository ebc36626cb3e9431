<script setup lang="ts">
import { BookOpenText, FolderOpen } from 'lucide-vue-next';
import { computed, shallowReactive, shallowRef } from 'vue';
import { lexiconExtensions } from '#shared/formats/lexicon/formats';
import { LEXICON_ROLES } from '#shared/formats/lexicon/table/roles';
import { lexiconOf, type Lexicon } from '#shared/lexicon/editing/entry';
import { foldLexicon } from '#shared/lexicon/editing/fold';
import { merge, mergeAsCategory, planMerge, type MergePlan } from '#shared/lexicon/editing/merge';
import type { Omission } from '#shared/lexicon/editing/omissions';
import type { Records } from '#shared/storage/project-records';
import TableDialog from '../../corpus/importing/TableDialog.vue';
import { useLexicon, useLexicons } from '../../curation/store';
import { read } from '../../db/database';
import { call, choosePaths } from '../../engine';
import AppButton from '../../ui/AppButton.vue';
import AppDialog from '../../ui/AppDialog.vue';
import { counted, formatCount } from '../../ui/counts';
import InlineNotice from '../../ui/InlineNotice.vue';
import { useJob } from '../../ui/use-job';
import type { Side } from './ConflictList.vue';
import MergePlanView from './MergePlanView.vue';

const emit = defineEmits<{ close: [] }>();
const lexicons = useLexicons();
const lexicon = useLexicon();
const { run, error, progress } = useJob();
const theirs = shallowRef<Lexicon>();
const asCategory = shallowRef(false);
const plan = computed<MergePlan | undefined>(
  (last) => last ?? (theirs.value && planMerge(lexicon.draft, theirs.value)),
);
/** The file whose layout is being confirmed. */
const table = shallowRef<string>();
const choices = shallowReactive(new Map<Omission, Side>());

const others = computed(() => lexicons.all.filter(({ id }) => id !== lexicons.current?.id));
const open = computed(() =>
  asCategory.value ? 0 : (plan.value?.conflicts.filter((conflict) => !choices.has(conflict)).length ?? 0),
);

async function compare(load: () => Promise<Lexicon>) {
  theirs.value = await run('Reading', load);
}

async function chooseFile() {
  const filters = [{ name: 'Lexicons', extensions: lexiconExtensions }];
  const path = (await choosePaths({ kind: 'file', filters })).at(0);
  if (!path) return;
  const shown = await run('Reading', (controls) => call('readLexicon', { paths: [path] }, controls));
  // A list or a file of Lexloom's own leaves nothing to choose.
  const isPlain = shown?.layout?.notes.length === 0 && shown.layout.columns.every(({ name, role }) => name === role);
  if (shown?.result && isPlain) theirs.value = shown.result;
  else if (shown) table.value = path;
}

function confirmTable(confirmed: Lexicon) {
  table.value = undefined;
  theirs.value = confirmed;
}

function summarise({ entries, categories }: Lexicon) {
  const rejected = entries.filter(({ status }) => status === 'rejected').length;
  const weighted = entries.filter(({ weight }) => weight !== null).length;
  return [
    counted(entries.length, 'term'),
    rejected > 0 && `${formatCount(rejected)} of them rejected`,
    weighted > 0 && counted(weighted, 'weight'),
    categories.length > 0 && `${formatCount(categories.length)} ${categories.length === 1 ? 'category' : 'categories'}`,
  ]
    .filter(Boolean)
    .join(', ');
}

const chooseLexicon = ({ id, name }: Records['lexicons']) =>
  compare(async () => lexiconOf(name, foldLexicon(await read('lexiconEvents', id))));

async function submit() {
  if (!theirs.value || !plan.value || open.value > 0) return;
  const isConceded = (item: Omission) => choices.get(item) === 'theirs';
  await lexicon.edit(
    asCategory.value
      ? mergeAsCategory(theirs.value)
      : merge(plan.value, plan.value.conflicts.filter(isConceded), plan.value.omissions.filter(isConceded)),
  );
  emit('close');
}
</script>

<template>
  <TableDialog
    v-if="table"
    title="Import a lexicon"
    action="Continue"
    :path="table"
    :roles="LEXICON_ROLES"
    repeatable="member"
    :read="(options, controls) => call('readLexicon', { paths: [table ?? ''], options }, controls)"
    :summarise
    @confirm="confirmTable"
    @close="emit('close')"
  />
  <AppDialog
    v-else
    :title="plan ? `Merge ${plan.name}` : 'Import or merge a lexicon'"
    description="Their terms join this lexicon in one step, which you can undo. Where you disagree, you decide."
    :wide="Boolean(plan)"
    :action="plan && 'Merge'"
    :incomplete="open > 0"
    @close="emit('close')"
    @submit="submit"
  >
    <div v-if="!plan" class="field" :aria-busy="progress !== undefined">
      <AppButton :icon="FolderOpen" @click="chooseFile">Choose a JSON, CSV or text file…</AppButton>
      <p v-if="others.length > 0" class="muted others">Or another lexicon of this project:</p>
      <AppButton v-for="other in others" :key="other.id" :icon="BookOpenText" @click="chooseLexicon(other)">
        <bdi class="truncate">{{ other.name }}</bdi>
      </AppButton>
    </div>
    <template v-else>
      <label class="row">
        <input v-model="asCategory" type="checkbox" />
        <span
          >Add it as the category “<bdi>{{ plan.name }}</bdi
          >”</span
        >
      </label>
      <p v-if="asCategory" class="muted">
        Its seeds and accepted terms join that category. Its rejections stay behind.
      </p>
      <MergePlanView v-else :plan :choices @choose="(item, side) => choices.set(item, side)" />
    </template>
    <InlineNotice v-if="error">{{ error }}</InlineNotice>
    <template v-if="open > 0" #actions>
      <span class="grow muted number">{{ counted(open, 'conflict') }} left to decide</span>
    </template>
  </AppDialog>
</template>

<style scoped>
.others {
  margin-top: var(--space-3);
}
</style>
