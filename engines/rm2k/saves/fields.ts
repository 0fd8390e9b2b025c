/** Copies the fields that the state and the save name alike. */
export function copyFields<K extends string, T extends Record<K, unknown>>(
  target: T,
  source: NoInfer<Pick<T, K>>,
  keys: readonly K[],
): T {
  for (const key of keys) {
    const value = source[key];
    // A damaged double must not spread through the state.
    if (typeof value !== 'number' || Number.isFinite(value)) target[key] = value;
  }
  return target;
}
