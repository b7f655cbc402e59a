<script setup lang="ts">
import "./demo.css";

defineProps<{ label: string; summary?: string }>();
</script>

<template>
  <figure class="demo" :aria-label="label">
    <div class="controls"><slot name="controls" /></div>
    <slot />
    <figcaption role="status">{{ summary }}</figcaption>
  </figure>
</template>
