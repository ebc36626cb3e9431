<script setup lang="ts">
import { computed } from 'vue';
import { useProjects } from '../projects/store';
import { fieldOf } from '../ui/fields';
import TextField from '../ui/TextField.vue';
import SettingSection from './SettingSection.vue';

const USUAL_NOTICE = 'These examples may be abusive or distressing.';

const projects = useProjects();
const notice = computed(() => projects.current?.contentNotice);
const toggle = (event: Event) => projects.change({ contentNotice: fieldOf(event).checked ? USUAL_NOTICE : undefined });
const reword = (text: string) => projects.change({ contentNotice: text.trim() || USUAL_NOTICE });
</script>

<template>
  <SettingSection title="Content notice">
    <template #description>For abusive material: curators and annotators see it in place of the examples.</template>
    <template #actions>
      <label class="row">
        <input type="checkbox" :checked="notice !== undefined" @change="toggle" /> Blur examples until asked
      </label>
    </template>
    <TextField
      v-if="notice !== undefined"
      aria-label="Wording of the notice"
      maxlength="240"
      :value="notice"
      @commit="reword"
    />
  </SettingSection>
</template>
