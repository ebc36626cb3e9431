<script setup lang="ts">
import PretrainedOffer from '../corpus/PretrainedOffer.vue';
import { useKeyphraseModels } from './model-store';

/** Offers the pretrained model while a method that needs it is chosen. */
defineProps<{ method: string }>();
const models = useKeyphraseModels();
</script>

<template>
  <PretrainedOffer v-if="models.lacksModel(method)" needed>
    The method “{{ models.labelOf(method) }}” needs the model of meaning.
  </PretrainedOffer>
</template>
