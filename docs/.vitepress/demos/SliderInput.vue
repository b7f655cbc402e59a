<script setup lang="ts">
defineProps<{ label: string; min: number; max: number; step?: number; unit?: string }>();
const value = defineModel<number>();
</script>

<template>
  <label class="slider">
    <span>{{ label }}: <b>{{ value }}{{ unit }}</b></span>
    <input v-model.number="value" type="range" :min :max :step />
  </label>
</template>
