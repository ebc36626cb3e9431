<script setup lang="ts">
import { computed } from 'vue';
import { useProjects } from '../projects/store';
import { fieldOf } from '../ui/fields';
import SettingSection from './SettingSection.vue';

const USUAL_NOTICE = 'These examples may be abusive or distressing.';

const projects = useProjects();
const notice = computed(() => projects.current?.contentNotice);
const toggle = () => projects.change({ contentNotice: notice.value === undefined ? USUAL_NOTICE : undefined });
const reword = (event: Event) => projects.change({ contentNotice: fieldOf(event).value.trim() || USUAL_NOTICE });
</script>

<template>
  <SettingSection title="Content notice">
    <template #description>For abusive material: curators and annotators see it in place of the examples.</template>
    <template #actions>
      <label class="row">
        <input type="checkbox" :checked="notice !== undefined" @change="toggle" /> Blur examples until asked
      </label>
    </template>
    <input
      v-if="notice !== undefined"
      class="input"
      dir="auto"
      aria-label="Wording of the notice"
      maxlength="240"
      :value="notice"
      @change="reword"
    />
  </SettingSection>
</template>
