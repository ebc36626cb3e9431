<script setup lang="ts">
import { Snowflake } from 'lucide-vue-next';
import type { Results } from '#shared/ratings/gold/results';
import { unitOf } from '#shared/ratings/kinds';
import ExportMenu from '../../frame/ExportMenu.vue';
import { useGold } from '../../rate/gold-store';
import { counted } from '../../ui/counts';
import { dateTimes } from '../../ui/dates';
import EmptyState from '../../ui/EmptyState.vue';
import ScrollingPage from '../../ui/ScrollingPage.vue';
import { resultFiles } from '../gold-files';

defineProps<{ results: Results }>();
const gold = useGold();
</script>

<template>
  <EmptyState v-if="gold.choices.frozen.length === 0" :icon="Snowflake" title="No frozen version yet">
    Freeze the results before you report them. A version can always be exported exactly as it was.
  </EmptyState>
  <ScrollingPage v-else>
    <ul class="stack" aria-label="Versions">
      <li v-for="{ id, results: frozen } in gold.choices.frozen" :key="id" class="row">
        <div class="grow">
          <h2>
            <bdi>{{ frozen.version.name }}</bdi>
          </h2>
          <p class="muted">
            {{ counted(frozen.terms.length, unitOf(results.table)) }}, from {{ counted(frozen.answers, 'answer') }}.
            Frozen {{ dateTimes.format(frozen.version.time) }}.
          </p>
        </div>
        <ExportMenu :groups="resultFiles(frozen)" />
      </li>
    </ul>
  </ScrollingPage>
</template>
