<script setup lang="ts">
import { ChevronLeft, ChevronRight } from 'lucide-vue-next';
import AppButton from '../ui/AppButton.vue';
import { formatCount } from '../ui/counts';

defineProps<{ total: number; size: number }>();
const from = defineModel<number>({ required: true });
</script>

<template>
  <div v-if="total > size" class="row pages">
    <span class="muted number">
      {{ formatCount(from + 1) }}–{{ formatCount(Math.min(total, from + size)) }} of {{ formatCount(total) }}
    </span>
    <AppButton :icon="ChevronLeft" label="Previous page" :disabled="from === 0" @click="from -= size" />
    <AppButton :icon="ChevronRight" label="Next page" :disabled="from + size >= total" @click="from += size" />
  </div>
</template>

<style scoped>
.pages {
  flex: none;
}
</style>
