<script setup lang="ts">
import AppDialog from '../ui/AppDialog.vue';
import KeyHint from '../ui/KeyHint.vue';
import { shortcutGroups } from '../ui/shortcuts';
</script>

<template>
  <AppDialog title="Keyboard shortcuts">
    <section v-for="{ title, shortcuts } in [...shortcutGroups].reverse()" :key="title" class="field">
      <h3 class="muted small">{{ title }}</h3>
      <dl class="field">
        <div v-for="{ label, keys, hint } in shortcuts" :key="label" class="row">
          <dt class="grow">{{ label }}</dt>
          <dd class="row"><KeyHint v-for="name in hint ? [hint] : keys" :key="name" :name /></dd>
        </div>
      </dl>
    </section>
  </AppDialog>
</template>
