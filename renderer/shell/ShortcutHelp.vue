<script setup lang="ts">
import AppDialog from '../ui/AppDialog.vue';
import KeyHint from '../ui/KeyHint.vue';
import { shortcutGroups } from '../ui/shortcuts';

// The rail comes first on the page, but the keys of the screen are what people look for.
const [everywhere, ...ofScreen] = shortcutGroups;
</script>

<template>
  <AppDialog title="Keyboard shortcuts" wide read-only>
    <div class="groups">
      <section v-for="{ title, shortcuts } in [...ofScreen, everywhere]" :key="title" class="field">
        <h3 class="muted small">{{ title }}</h3>
        <dl class="field">
          <div v-for="{ label, keys, hint } in shortcuts" :key="label" class="row">
            <dt class="grow">{{ label }}</dt>
            <dd class="row"><KeyHint v-for="name in hint ? [hint] : keys" :key="name" :name /></dd>
          </div>
        </dl>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  columns: 2;
  column-gap: var(--space-6);
}

section {
  margin-bottom: var(--space-4);
  break-inside: avoid;
}
</style>
