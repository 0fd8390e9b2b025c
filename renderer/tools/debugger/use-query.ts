import { useLayoutEffect, useState } from 'preact/hooks';

/** The latest result of `query`, which runs again when `inputs` change. The previous result stays until then. */
export function useQuery<T>(query: () => Promise<T>, inputs: unknown[]): T | undefined {
  const [result, setResult] = useState<T>();
  // A layout effect, so that a game in this page has replied before the next paint.
  useLayoutEffect(() => {
    let isCurrent = true;
    void query().then((value) => isCurrent && setResult(() => value));
    return () => void (isCurrent = false);
  }, inputs);
  return result;
}
