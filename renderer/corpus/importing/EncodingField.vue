<script setup lang="ts">
const ENCODINGS = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16',
  'windows-1252': 'Western (Windows)',
  macintosh: 'Western (Mac)',
  'windows-1256': 'Arabic (Windows)',
  'windows-1250': 'Central European (Windows)',
  'windows-1251': 'Cyrillic (Windows)',
};

const encoding = defineModel<string>({ default: 'utf-8' });
</script>

<template>
  <label class="field">
    Encoding
    <select v-model="encoding" class="input">
      <option v-for="(name, id) in ENCODINGS" :key="id" :value="id">{{ name }}</option>
    </select>
  </label>
</template>
