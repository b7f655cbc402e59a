<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from "vue";
import ChoiceInput from "./ChoiceInput.vue";
import CurveChart from "./CurveChart.vue";
import DemoFrame from "./DemoFrame.vue";
import { KERNELS, posterior } from "./kernel.ts";
import { useLive } from "./live.ts";

const X = { title: "Input", domain: [0, 10], ticks: [0, 2, 4, 6, 8, 10] };
const Y = { title: "Property", domain: [-3, 3], ticks: [-3, -2, -1, 0, 1, 2, 3] };
const [FEWEST, MOST] = [3, 30];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

const start = (): { x: number; y: number }[] =>
  [
    [0.6, -1.1],
    [1.4, -0.3],
    [2.2, 0.8],
    [3, 1.3],
    [3.8, 0.9],
    [6.4, -0.9],
    [7.2, -0.6],
    [8, 0.3],
  ].map(([x, y]) => ({ x, y }));

const chart = useTemplateRef("chart");
const handles = useTemplateRef("handles");
const kernel = ref("Default");
const points = ref(start());
const picture = useLive(() => ({ kernel: kernel.value, points: points.value }), posterior);

const within = (value: number, { domain: [from, to] }): number =>
  Math.min(to, Math.max(from, Math.round(value * 100) / 100));

function put(place: number, { x, y }): void {
  points.value = points.value.toSpliced(place, 1, { x: within(x, X), y: within(y, Y) });
}

const focus = (place: number): Promise<void> =>
  nextTick(() => handles.value.children[place].focus());

function add(point): void {
  if (points.value.length < MOST) put(points.value.length, point);
}

function addInWidestGap(): void {
  const ends = [...X.domain, ...points.value.map(({ x }) => x)].sort((a, b) => a - b);
  const gaps = ends.slice(1).map((end, place) => end - ends[place]);
  const widest = gaps.indexOf(Math.max(...gaps));
  add({ x: ends[widest] + gaps[widest] / 2, y: 0 });
  focus(points.value.length - 1);
}

function remove(place: number): void {
  if (points.value.length > FEWEST) points.value = points.value.toSpliced(place, 1);
}

function drag(place: number, event: PointerEvent): void {
  if (event.currentTarget.hasPointerCapture(event.pointerId))
    put(place, chart.value.valuesAt(event));
}

function press(place: number, event: KeyboardEvent): void {
  const { x, y } = points.value[place];
  const arrow = ARROWS[event.key];
  if (arrow) put(place, { x: x + arrow[0] / 10, y: y + arrow[1] / 10 });
  else if (event.key === "Delete" || event.key === "Backspace") {
    remove(place);
    focus(Math.min(place, points.value.length - 1));
  } else return;
  event.preventDefault();
}
</script>

<template>
  <DemoFrame label="The posterior under each kernel" :summary="picture?.summary">
    <template #controls>
      <ChoiceInput v-model="kernel" label="Kernel" :choices="Object.keys(KERNELS)" />
    </template>
    <CurveChart ref="chart" v-slot="{ across, down }" :x="X" :y="Y" :picture>
      <rect class="canvas" width="100%" height="100%" @click="add(chart.valuesAt($event))" />
      <g ref="handles">
        <g
          v-for="({ x, y }, place) in points"
          :key="place"
          class="handle"
          tabindex="0"
          role="application"
          :aria-label="`Point at ${x}, ${y}. Arrow keys move it, and Delete removes it.`"
          :transform="`translate(${across(x)} ${down(y)})`"
          @touchstart.prevent
          @pointerdown="$event.currentTarget.setPointerCapture($event.pointerId)"
          @pointermove="drag(place, $event)"
          @keydown="press(place, $event)"
          @dblclick="remove(place)"
        >
          <circle class="reach" r="18" />
          <circle class="dot" r="6.5" />
        </g>
      </g>
    </CurveChart>
    <div class="controls">
      <button type="button" :disabled="points.length >= MOST" @click="addInWidestGap">Add a point</button>
      <button type="button" :disabled="points.length <= FEWEST" @click="remove(points.length - 1)">Remove one</button>
      <button type="button" @click="points = start()">Reset</button>
    </div>
  </DemoFrame>
</template>
