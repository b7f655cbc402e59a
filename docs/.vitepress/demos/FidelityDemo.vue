<script setup lang="ts">
import { reactive } from "vue";
import CurveChart from "./CurveChart.vue";
import DemoFrame from "./DemoFrame.vue";
import { combine } from "./fidelity.ts";
import { useLive } from "./live.ts";
import SliderInput from "./SliderInput.vue";

const X = { title: "Input", domain: [0, 1], ticks: [0, 0.2, 0.4, 0.6, 0.8, 1] };
const Y = { title: "Property", domain: [-15, 20], ticks: [-10, 0, 10, 20] };

const counts = reactive({ expensive: 5, cheap: 15 });
const picture = useLive(() => ({ ...counts }), combine);
</script>

<template>
  <DemoFrame label="Cheap and expensive data" :summary="picture?.summary">
    <template #controls>
      <SliderInput v-model="counts.expensive" label="Experiments" :min="3" :max="12" />
      <SliderInput v-model="counts.cheap" label="Simulations" :min="3" :max="30" />
    </template>
    <CurveChart :x="X" :y="Y" :picture />
  </DemoFrame>
</template>
