import { createContext } from 'preact';
import { useContext, useEffect, useState } from 'preact/hooks';
import type { ShellModel } from './model';

/** A fresh wrapper is provided after each change of the model, which redraws all that use it. */
export const ShellContext = createContext<{ shell: ShellModel } | undefined>(undefined);

export function useShell(): ShellModel {
  const provided = useContext(ShellContext);
  if (!provided) throw new TypeError('This component must be inside the shell.');
  return provided.shell;
}

/** Fetches something when a component appears. Returns it (undefined until it comes) and a way to fetch it again. */
export function useFetched<Value>(fetchValue: () => Promise<Value>): [Value | undefined, () => Promise<void>] {
  const shell = useShell();
  const [value, setValue] = useState<Value>();
  const refresh = (): Promise<void> => shell.attempt(async () => setValue(await fetchValue()));
  useEffect(() => void refresh(), []);
  return [value, refresh];
}
