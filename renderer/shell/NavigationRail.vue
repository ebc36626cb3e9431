<script setup lang="ts">
import { CircleHelp, Keyboard, Monitor, Moon, Settings, Sun, UserRound } from 'lucide-vue-next';
import { computed, ref } from 'vue';
import { currentScreen, goTo } from '../frame/navigation';
import { curator, theme } from '../frame/preferences';
import AppMenu from '../ui/AppMenu.vue';
import KeyHint from '../ui/KeyHint.vue';
import NameDialog from '../ui/NameDialog.vue';
import { useShortcuts } from '../ui/shortcuts';
import { showHelp } from './help';
import ProjectMenu from './ProjectMenu.vue';
import { screens } from './screens';
import ShortcutHelp from './ShortcutHelp.vue';

const THEMES = [
  { id: 'system', label: 'Follow the system', icon: Monitor },
  { id: 'light', label: 'Light', icon: Sun },
  { id: 'dark', label: 'Dark', icon: Moon },
] as const;

const dialog = ref<'help' | 'curator'>();

const settings = computed(() => [
  THEMES.map(({ id, label, icon }) => ({ label, icon, checked: theme.value === id, run: () => (theme.value = id) })),
  [{ label: 'Your name…', description: curator.value, icon: UserRound, run: () => (dialog.value = 'curator') }],
]);

useShortcuts('Everywhere', [
  ...screens.map(({ id, label }, index) => ({
    keys: [`Mod+Digit${index + 1}`],
    label: `Go to ${label}`,
    run: () => goTo(id),
  })),
  { keys: ['?', 'Shift+Slash'], hint: '?', label: 'Show these shortcuts', run: () => (dialog.value = 'help') },
]);
</script>

<template>
  <nav class="rail column" aria-label="Screens">
    <div class="project"><ProjectMenu /></div>
    <button
      v-for="{ id, label, icon } in screens"
      :key="id"
      class="row link"
      :aria-current="id === currentScreen ? 'page' : undefined"
      @click="goTo(id)"
    >
      <component :is="icon" aria-hidden="true" />{{ label }}
    </button>
    <div class="grow" />
    <button class="row link" @click="showHelp"><CircleHelp aria-hidden="true" />Help</button>
    <button class="row link" @click="dialog = 'help'">
      <Keyboard aria-hidden="true" /><span class="grow">Shortcuts</span
      ><KeyHint class="key" name="?" aria-hidden="true" />
    </button>
    <AppMenu :groups="settings">
      <button class="row link"><Settings aria-hidden="true" />Settings</button>
    </AppMenu>
    <ShortcutHelp v-if="dialog === 'help'" @close="dialog = undefined" />
    <NameDialog
      v-if="dialog === 'curator'"
      title="Your name"
      description="It is recorded with each decision that you make from now on."
      action="Save"
      :initial="curator"
      @save="curator = $event"
      @close="dialog = undefined"
    />
  </nav>
</template>

<style scoped>
.rail {
  flex: none;
  gap: 2px;
  width: 184px;
  padding: 11px var(--space-2) var(--space-2);
  border-inline-end: 1px solid var(--border);
  background: var(--surface-sunken);
}

@media (width < 1000px) {
  .rail {
    width: 140px;
  }

  .rail .key {
    display: none;
  }
}

.project {
  margin-bottom: var(--space-3);
}

.link {
  height: 32px;
  padding: 0 var(--space-2);
  border-radius: var(--radius);
  color: var(--text-muted);
  font-weight: 500;
  text-align: start;
}

.link:hover {
  background: var(--surface-hover);
}

.link[aria-current] {
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}
</style>
