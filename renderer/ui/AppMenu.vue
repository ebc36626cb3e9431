<script setup lang="ts">
import { Check } from 'lucide-vue-next';
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuSeparator,
  DropdownMenuTrigger,
} from 'reka-ui';
import { ref } from 'vue';
import type { MenuItem } from './menu';

/** The slot is the button that opens the menu. A line divides the groups. A `wide` menu has one group, in two columns. */
defineProps<{ groups: MenuItem[][]; wide?: boolean }>();

const openedByPointer = ref(false);

/** With the focus back on the button, the down arrow would reopen the menu and not move in the screen's list. */
function returnFocus(event: Event) {
  if (openedByPointer.value) event.preventDefault();
}
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger as-child @pointerdown="openedByPointer = true" @keydown="openedByPointer = false"
      ><slot
    /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent
        :class="['popup', { 'popup-wide': wide }]"
        :style="wide ? { gridTemplateRows: `repeat(${Math.ceil(groups.flat().length / 2)}, auto)` } : undefined"
        align="start"
        :side-offset="4"
        :collision-padding="8"
        @close-auto-focus="returnFocus"
      >
        <template v-for="(group, place) in groups" :key="place">
          <DropdownMenuSeparator v-if="place > 0" class="separator" />
          <DropdownMenuItem v-for="(item, index) in group" :key="index" as-child @select="item.run()">
            <div
              class="popup-item"
              :role="item.checked === undefined ? 'menuitem' : 'menuitemradio'"
              :aria-checked="item.checked"
            >
              <component :is="item.icon" v-if="item.icon" class="muted" aria-hidden="true" />
              <div class="grow">
                <div class="truncate">
                  <bdi>{{ item.label }}</bdi>
                </div>
                <div v-if="item.description" class="muted small">{{ item.description }}</div>
              </div>
              <Check v-if="item.checked" aria-hidden="true" />
            </div>
          </DropdownMenuItem>
        </template>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style scoped>
.separator {
  height: 1px;
  margin: var(--space-1) 0;
  background: var(--border);
}
</style>
