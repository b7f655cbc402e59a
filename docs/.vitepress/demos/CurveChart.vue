<script setup lang="ts">
import { computed, useId, useTemplateRef } from "vue";
import type { Axis, Picture } from "./curves.ts";
import { useWidth } from "./width.ts";

const { x, y, picture } = defineProps<{ x: Axis; y: Axis; picture?: Picture }>();

const [LEFT, RIGHT, TOP, BOTTOM, HEIGHT] = [40, 12, 28, 300, 342];
const svg = useTemplateRef("svg");
const width = useWidth(svg);
const clip = useId();

const share = (value: number, from: number, to: number): number => (value - from) / (to - from);
const across = (value: number): number =>
  LEFT + share(value, ...x.domain) * (width.value - LEFT - RIGHT);
const down = (value: number): number => BOTTOM - share(value, ...y.domain) * (BOTTOM - TOP);

/** The values under a pointer. */
function valuesAt({ clientX, clientY }: MouseEvent): { x: number; y: number } {
  const { left, top } = svg.value.getBoundingClientRect();
  const along = ({ domain: [from, to] }: Axis, part: number): number => from + part * (to - from);
  return {
    x: along(x, share(clientX - left, LEFT, width.value - RIGHT)),
    y: along(y, share(clientY - top, BOTTOM, TOP)),
  };
}
defineExpose({ valuesAt });

const corners = (values: ArrayLike<number>): string[] =>
  picture.x.map((at, row) => `${across(at).toFixed(1)},${down(values[row]).toFixed(1)}`);
const curves = computed(() => picture?.curves ?? []);
const bands = computed(() => curves.value.filter(({ lower }) => lower));
</script>

<template>
  <ul class="legend">
    <li v-for="{ name, tone, style, lower } in curves.filter((one) => one.name)" :key="name">
      <svg width="22" height="12" :class="tone" aria-hidden="true">
        <rect v-if="lower" class="band" width="22" height="12" />
        <path class="line" :class="style" d="M0 6H22" />
      </svg>
      {{ name }}
    </li>
    <li v-for="{ name, hollow } in picture?.dots" :key="name">
      <svg width="12" height="12" aria-hidden="true">
        <circle class="dot" :class="{ hollow }" cx="6" cy="6" :r="hollow ? 3.5 : 5" />
      </svg>
      {{ name }}
    </li>
  </ul>
  <svg ref="svg" class="chart" :height="HEIGHT" role="group" :aria-label="`${y.title} against ${x.title}`">
    <g aria-hidden="true">
      <g v-for="tick in y.ticks" :key="tick" :transform="`translate(0 ${down(tick)})`">
        <line class="grid" :x1="LEFT" :x2="width - RIGHT" />
        <text :x="LEFT - 8" dy="4" text-anchor="end">{{ y.label?.(tick) ?? String(tick).replace("-", "−") }}</text>
      </g>
      <g v-for="tick in x.ticks" :key="tick" :transform="`translate(${across(tick)} 0)`">
        <line class="grid" :y1="TOP" :y2="BOTTOM" />
        <text :y="BOTTOM + 18" text-anchor="middle">{{ tick }}</text>
      </g>
      <text y="12">↑ {{ y.title }}</text>
      <text :x="width" :y="HEIGHT - 4" text-anchor="end">{{ x.title }} →</text>
      <clipPath :id="clip">
        <rect :x="LEFT" :y="TOP" :width="Math.max(0, width - LEFT - RIGHT)" :height="BOTTOM - TOP" />
      </clipPath>
      <g :clip-path="`url(#${clip})`">
        <polygon
          v-for="{ name, tone, lower, upper } in bands"
          :key="name"
          :class="['band', tone]"
          :points="[...corners(lower), ...corners(upper).reverse()].join(' ')"
        />
        <polyline
          v-for="(curve, place) in curves"
          :key="place"
          :class="['line', curve.tone, curve.style]"
          :points="corners(curve.y).join(' ')"
        />
      </g>
      <g v-for="{ name, hollow, points } in picture?.dots" :key="name">
        <circle
          v-for="point in points"
          :key="point.x"
          :class="['dot', { hollow }]"
          :cx="across(point.x)"
          :cy="down(point.y)"
          :r="hollow ? 3.5 : 5"
        />
      </g>
    </g>
    <slot :across :down />
  </svg>
</template>
