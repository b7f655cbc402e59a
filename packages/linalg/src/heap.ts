// A first-fit allocator for the core's memory. Freed ranges are reused, so repeated work does not grow it.
import { core, MOST_PAGES, PAGE_BYTES } from "./core.ts";
import { MatgprError } from "./error.ts";

export interface Range {
  start: number;
  end: number;
}

const CACHE_LINE = 64;

/** Unused ranges in order of address. The last one reaches to the end of the address space. */
const gaps: Range[] = [{ start: PAGE_BYTES, end: (MOST_PAGES - 1) * PAGE_BYTES }];
let doubles: Float64Array = new Float64Array();
let used = 0;
let peak = 0;

/** The whole memory, as far as it has grown. */
export function heap(): Float64Array {
  return doubles;
}

export function allocate(bytes: number): Range {
  const size = (Math.floor(bytes / CACHE_LINE) + 1) * CACHE_LINE;
  const gap = gaps.find(({ start, end }) => end - start >= size);
  if (!gap) throw outOfMemory(size);
  const range = { start: gap.start, end: gap.start + size };
  if (range.end > doubles.byteLength) growTo(range.end, size);
  gap.start = range.end;
  if (gap.start === gap.end) gaps.splice(gaps.indexOf(gap), 1);
  used += size;
  peak = Math.max(peak, used);
  return range;
}

export function free(range: Range): void {
  used -= range.end - range.start;
  let index = 0;
  while (index < gaps.length && gaps[index].start < range.start) index++;
  const before = index > 0 && gaps[index - 1].end === range.start ? gaps[index - 1] : undefined;
  const after = gaps[index]?.start === range.end ? gaps[index] : undefined;
  if (before) {
    before.end = (after ?? range).end;
    if (after) gaps.splice(index, 1);
  } else if (after) after.start = range.start;
  else gaps.splice(index, 0, range);
}

/** Bytes of the core's memory: in use now, in use at most so far, and taken from the system. */
export function memoryUsage(): { used: number; peak: number; reserved: number } {
  return { used, peak, reserved: doubles.byteLength };
}

function growTo(end: number, wanted: number): void {
  const { memory } = core();
  const pages = Math.min(MOST_PAGES, Math.ceil(end / PAGE_BYTES) + 16);
  try {
    memory.grow(pages - memory.buffer.byteLength / PAGE_BYTES);
  } catch (cause) {
    throw outOfMemory(wanted, cause);
  }
  doubles = new Float64Array(memory.buffer);
}

function outOfMemory(wanted: number, cause?: unknown): MatgprError {
  return new MatgprError(
    `This job needs ${Math.ceil((used + wanted) / 2 ** 20)} MB at once, more than WebAssembly ` +
      "can have here (4,096 MB at most). Use fewer rows.",
    { code: "out-of-memory", cause },
  );
}
