<script setup lang="ts">
import type { StudyKind } from '#shared/ratings/kinds';
import type { Wording } from '#shared/ratings/study';

defineProps<{ kind: StudyKind['id'] }>();
const wording = defineModel<Wording>({ required: true });
</script>

<template>
  <label class="field">
    Instructions
    <textarea v-model.trim="wording.instructions" class="input" dir="auto" rows="2" required />
  </label>
  <div class="pairs">
    <label v-if="kind !== 'categories'" class="field">
      {{ kind === 'scale' ? '0 means' : 'The worst is called' }}
      <input v-model.trim="wording.scale.low" class="input" dir="auto" maxlength="60" required />
    </label>
    <label v-if="kind !== 'categories'" class="field">
      {{ kind === 'scale' ? '10 means' : 'The best is called' }}
      <input v-model.trim="wording.scale.high" class="input" dir="auto" maxlength="60" required />
    </label>
    <label class="field">
      Annotators’ language
      <select v-model="wording.language" class="input">
        <option value="en">English</option>
        <option value="ar" lang="ar">العربية</option>
      </select>
    </label>
    <label class="field">
      Send ratings back to
      <input v-model.trim="wording.returnTo" class="input" dir="auto" placeholder="Your name and address" />
    </label>
  </div>
</template>

<style scoped>
.pairs {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-3) var(--space-4);
}
</style>
