<script setup lang="ts">
import { toRaw } from 'vue';
import { kindOf } from '#shared/ratings/kinds';
import type { Study } from '#shared/ratings/study';
import AppDialog from '../../ui/AppDialog.vue';
import { useStudies } from '../store';
import { useRewording } from './use-wording';
import WordingFields from './WordingFields.vue';

const { study } = defineProps<{ study: Study }>();
const emit = defineEmits<{ close: [] }>();
const studies = useStudies();
const wording = useRewording(study);

async function save() {
  await studies.reword(structuredClone(toRaw(wording.value)));
  emit('close');
}
</script>

<template>
  <AppDialog
    title="Edit the instructions"
    description="Packets that are already sent keep their wording, and their ratings still merge."
    action="Save"
    @close="emit('close')"
    @submit="save"
  >
    <WordingFields v-model="wording" :kind="kindOf(study).id" />
  </AppDialog>
</template>
