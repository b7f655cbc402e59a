<script setup lang="ts">
import { reactive } from "vue";
import { extrapolate } from "./arrhenius.ts";
import CurveChart from "./CurveChart.vue";
import DemoFrame from "./DemoFrame.vue";
import { useLive } from "./live.ts";
import SliderInput from "./SliderInput.vue";

const X = { title: "Temperature (K)", domain: [300, 900], ticks: [300, 450, 600, 750, 900] };
const Y = {
  title: "Rate (1/s)",
  domain: [-3, 4],
  ticks: [-3, -2, -1, 0, 1, 2, 3, 4],
  label: (power: number) => `10${power < 0 ? "⁻" : ""}${"⁰¹²³⁴"[Math.abs(power)]}`,
};

const settings = reactive({ hottest: 450, noisePercent: 15 });
const picture = useLive(() => ({ ...settings }), extrapolate);
</script>

<template>
  <DemoFrame label="A plain model against an Arrhenius mean" :summary="picture?.summary">
    <template #controls>
      <SliderInput v-model="settings.hottest" label="Measured up to" :min="350" :max="900" :step="10" unit=" K" />
      <SliderInput v-model="settings.noisePercent" label="Noise" :min="1" :max="60" unit="%" />
    </template>
    <CurveChart :x="X" :y="Y" :picture />
  </DemoFrame>
</template>
