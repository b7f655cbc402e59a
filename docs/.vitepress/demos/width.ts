import { onBeforeUnmount, onMounted, type Ref, ref } from "vue";

/** An element's width in pixels, so that a drawing can fill it and keep its text at one size. */
export function useWidth(element: Readonly<Ref<Element | null>>): Ref<number> {
  const width = ref(600);
  let observer: ResizeObserver;
  onMounted(() => {
    observer = new ResizeObserver(([entry]) => (width.value = entry.contentRect.width));
    observer.observe(element.value as Element);
  });
  onBeforeUnmount(() => observer.disconnect());
  return width;
}
