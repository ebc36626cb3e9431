<script setup lang="ts">
import { computedAsync } from '@vueuse/core';
import { ChevronDown } from 'lucide-vue-next';
import { computed } from 'vue';
import { useLexicons } from '../../curation/store';
import { call } from '../../engine';
import AppButton from '../../ui/AppButton.vue';
import AppMenu from '../../ui/AppMenu.vue';
import { notifyError } from '../../ui/notices';

const lexicons = useLexicons();
const methods = computedAsync(() => call('listMethods', {}), [], { onError: notifyError });

const items = computed(() =>
  methods.value.map(({ id, label, description }) => ({
    label,
    description,
    checked: id === lexicons.current?.method,
    run: () => lexicons.rankWith(id),
  })),
);
</script>

<template>
  <AppMenu :groups="[items]" wide>
    <AppButton variant="quiet">
      Method: {{ items.find(({ checked }) => checked)?.label }}<ChevronDown aria-hidden="true" />
    </AppButton>
  </AppMenu>
</template>
