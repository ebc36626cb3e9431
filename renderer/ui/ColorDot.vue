<script setup lang="ts">
defineProps<{ color: string }>();
</script>

<template>
  <span class="dot" :style="{ background: color }" />
</template>

<style scoped>
.dot {
  flex: none;
  width: 9px;
  height: 9px;
  border-radius: 50%;
}
</style>
