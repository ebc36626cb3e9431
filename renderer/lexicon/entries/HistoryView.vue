<script setup lang="ts">
import { Bookmark, History } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { historyOf, mentions } from '#shared/lexicon/editing/history';
import { useLexicon } from '../../curation/store';
import AppButton from '../../ui/AppButton.vue';
import { dateTimes } from '../../ui/dates';
import EmptyState from '../../ui/EmptyState.vue';
import ListAndDetails from '../../ui/ListAndDetails.vue';
import ListRow from '../../ui/ListRow.vue';
import ListSearch from '../../ui/ListSearch.vue';
import NameDialog from '../../ui/NameDialog.vue';
import SegmentedControl from '../../ui/SegmentedControl.vue';
import { useRowKeys } from '../../ui/use-row-keys';
import VirtualList from '../../ui/VirtualList.vue';
import MomentDetails from './MomentDetails.vue';

const lexicon = useLexicon();
const shown = ref<'steps' | 'versions'>('steps');
const search = ref('');
const naming = ref(false);

const history = computed(() => historyOf(lexicon.log ?? []));
const versions = computed(() => history.value.filter(({ event }) => event.type === 'version'));
const segments = computed(() => [
  { id: 'steps' as const, label: 'All steps', count: history.value.length },
  { id: 'versions' as const, label: 'Versions', count: versions.value.length },
]);
const rows = computed(() =>
  (shown.value === 'steps' ? history : versions).value.filter((moment) => mentions(moment, search.value)),
);
const { current, cursor, choose } = useRowKeys('step', rows, ({ event }) => event.id);
</script>

<template>
  <ListAndDetails list="History" details="Changes">
    <template #tools>
      <div class="row">
        <SegmentedControl v-model="shown" class="grow" label="History to show" :segments />
        <AppButton :icon="Bookmark" @click="naming = true">Name version</AppButton>
      </div>
      <ListSearch v-model="search" label="Find in the history" placeholder="Find a term or a curator" />
    </template>
    <template #list>
      <VirtualList
        v-if="rows.length > 0"
        v-slot="{ item, index }"
        role="list"
        aria-label="Steps"
        :items="rows"
        :row-height="48"
        :active="cursor"
      >
        <ListRow :current="index === cursor" @choose="choose(item)">
          <Bookmark v-if="item.event.type === 'version'" class="version" role="img" aria-label="Version" />
          <span class="grow">
            <span class="line truncate">{{ item.text }}</span>
            <span class="line truncate muted small"
              ><bdi>{{ item.event.author }}</bdi> · {{ dateTimes.format(item.event.time) }}</span
            >
          </span>
        </ListRow>
      </VirtualList>
    </template>
    <MomentDetails v-if="current" :key="current.event.id" :moment="current" :versions />
    <EmptyState v-else :icon="History" :title="search ? 'Nothing fits' : `No ${shown} yet`">
      Every decision and edit is kept here. Name a version to compare with it or go back to it later.
    </EmptyState>
  </ListAndDetails>
  <NameDialog
    v-if="naming"
    title="Name this version"
    description="It keeps the lexicon as it stands now."
    action="Save version"
    @save="lexicon.nameVersion"
    @close="naming = false"
  />
</template>

<style scoped>
.line {
  display: block;
}

.version {
  color: var(--accent);
}
</style>
