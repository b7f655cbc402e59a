<script setup lang="ts">
defineProps<{ label: string; choices: string[] }>();
const chosen = defineModel<string>();
</script>

<template>
  <div class="choices" role="radiogroup" :aria-label="label">
    <label v-for="choice in choices" :key="choice">
      <input v-model="chosen" type="radio" :name="label" :value="choice" />{{ choice }}
    </label>
  </div>
</template>
