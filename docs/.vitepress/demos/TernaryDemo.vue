<script setup lang="ts">
import { computed, ref, useTemplateRef } from "vue";
import ChoiceInput from "./ChoiceInput.vue";
import { rounded } from "./curves.ts";
import DemoFrame from "./DemoFrame.vue";
import { useLive } from "./live.ts";
import { BLENDS, describe, FIRST, nextRound, placeOf, STEPS } from "./ternary.ts";
import { useWidth } from "./width.ts";

const MOST = 60;
const MARGIN = 26;
const SLOPE = Math.sqrt(3) / 2;
/** Changes in the steps of B and C, in the order of trying. */
const ARROWS = {
  ArrowLeft: [[-1, 0]],
  ArrowRight: [[1, 0]],
  ArrowUp: [
    [0, 1],
    [-1, 1],
  ],
  ArrowDown: [[0, -1]],
};

const measured = ref(FIRST);
const view = ref("Prediction");
const cursor = ref<number>();
const round = useLive(() => measured.value, nextRound);

const width = useWidth(useTemplateRef("svg"));
const side = computed(() => Math.min(440, width.value - 2 * MARGIN));
const at = (place: number): string => {
  const { B, C } = BLENDS[place];
  const x = width.value / 2 + (side.value * (B + C / 2 - 50)) / 100;
  return `translate(${x} ${MARGIN + side.value * SLOPE * (1 - C / 100)})`;
};
const hexagon = computed(() => {
  const radius = side.value / STEPS / Math.sqrt(3) + 0.35;
  const angles = [0, 1, 2, 3, 4, 5].map((corner) => (corner * Math.PI) / 3);
  return angles.map((angle) => `${radius * Math.sin(angle)},${radius * Math.cos(angle)}`).join(" ");
});

const values = computed(() => round.value?.maps[view.value] ?? []);
const ends = computed(() => [Math.min(...values.value), Math.max(...values.value)]);
function colour(value: number): string {
  const [low, high] = ends.value;
  const percent = (100 * (value - low)) / (high - low || 1);
  return `color-mix(in oklab, var(--high) ${percent.toFixed(1)}%, var(--low))`;
}

function measure(place: number): void {
  cursor.value = undefined;
  if (measured.value.length < MOST && !measured.value.includes(place))
    measured.value = [...measured.value, place];
}

function press(event: KeyboardEvent): void {
  const place = cursor.value ?? round.value.next;
  const { B, C } = BLENDS[place];
  if (event.key === "Enter" || event.key === " ") measure(place);
  else if (event.key in ARROWS) {
    const step = 100 / STEPS;
    const places = ARROWS[event.key].map(([b, c]) => placeOf(B + b * step, C + c * step));
    cursor.value = places.find((found) => found >= 0) ?? place;
  } else return;
  event.preventDefault();
}
</script>

<template>
  <DemoFrame label="Optimisation on a ternary diagram" :summary="round?.summary">
    <template #controls>
      <ChoiceInput v-model="view" label="Colour by" :choices="Object.keys(round?.maps ?? {})" />
    </template>
    <ul v-if="round" class="legend">
      <li>{{ rounded(ends[0]) }}<span class="ramp" />{{ rounded(ends[1]) }}</li>
      <li><svg width="12" height="12" aria-hidden="true"><circle class="dot" cx="6" cy="6" r="5" /></svg>Measured</li>
      <li><svg width="16" height="16" aria-hidden="true"><circle class="next" cx="8" cy="8" r="5.5" /></svg>Suggested</li>
    </ul>
    <svg
      ref="svg"
      class="chart ternary"
      :height="side * SLOPE + 2 * MARGIN"
      tabindex="0"
      role="application"
      :aria-label="`Blends of A, B and C. Arrow keys choose one, and Enter measures it. ${cursor === undefined ? '' : describe(BLENDS[cursor])}`"
      @keydown="press"
      @blur="cursor = undefined"
    >
      <polygon
        v-for="(value, place) in values"
        :key="place"
        :points="hexagon"
        :transform="at(place)"
        :style="{ fill: colour(value) }"
        @click="measure(place)"
      >
        <title>{{ describe(BLENDS[place]) }}: {{ rounded(value, 3) }}</title>
      </polygon>
      <g v-if="round" pointer-events="none">
        <text :transform="at(placeOf(0, 0))" x="-24" y="14">A</text>
        <text :transform="at(placeOf(100, 0))" x="14" y="14">B</text>
        <text :transform="at(placeOf(0, 100))" y="-15" text-anchor="middle">C</text>
        <circle v-for="place in round.measured" :key="place" class="dot" :transform="at(place)" :r="2.5 + side / 180" />
        <circle class="next" :transform="at(round.next)" :r="4 + side / 90" />
        <polygon v-if="cursor !== undefined" class="cursor" :points="hexagon" :transform="at(cursor)" />
      </g>
    </svg>
    <div class="controls">
      <button type="button" class="main" :disabled="measured.length >= MOST" @click="round && measure(round.next)">Measure the suggestion</button>
      <button type="button" @click="measured = FIRST">Reset</button>
    </div>
  </DemoFrame>
</template>
