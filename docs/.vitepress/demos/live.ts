import { type ShallowRef, shallowRef, watch } from "vue";

/** The result of `compute` for the latest settings. Those that come while it is busy are passed over. */
export function useLive<Settings, Result>(
  settings: () => Settings,
  compute: (settings: Settings) => Promise<Result>,
): ShallowRef<Result | undefined> {
  const result = shallowRef<Result>();
  let queue = Promise.resolve();
  let latest: Settings;
  watch(
    settings,
    (current) => {
      latest = current;
      const update = async (): Promise<void> => {
        if (latest === current) result.value = await compute(current);
      };
      queue = queue.then(update, update);
    },
    { immediate: true },
  );
  return result;
}
