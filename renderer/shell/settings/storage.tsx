import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeSize } from '../../../formats/limits';
import {
  ListCopies,
  RemoveCopies,
  StopUnpacking,
  UnpackProgress,
  type UnpackedCopy,
  type Unpacking,
} from '../../../playback/protocol/unpacking';
import { useFetched, useShell } from '../context';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { lastPartOf } from '../ui/files';

/** Shows the archive that the host is unpacking, or `otherwise` while there is none. */
export function UnpackingProgress({ canStop, otherwise }: { canStop?: boolean; otherwise?: VNode }): VNode | null {
  const shell = useShell();
  const { backend } = shell.controller;
  const [state, setState] = useState<Unpacking | null>(null);
  useEffect(() => backend.on(UnpackProgress, setState), []);
  if (!state) return otherwise ?? null;
  return (
    <>
      <p>{shell.text.archives.unpacking(lastPartOf(state.archive))}</p>
      {state.total > 0 ? <progress key="known" max={state.total} value={state.done} /> : <progress />}
      {canStop && (
        <div class="row">
          <Button onClick={() => shell.attempt(() => backend.call(StopUnpacking, undefined))}>
            {shell.text.common.stop}
          </Button>
        </div>
      )}
    </>
  );
}

/** Lists the unpacked copies of archives, and frees their space. */
export function StoragePage(): VNode {
  const shell = useShell();
  const { backend, state } = shell.controller;
  const { archives } = shell.text;
  const [copies, refresh] = useFetched(() => backend.call(ListCopies, undefined));
  const isInUse = ({ isOpen }: UnpackedCopy): boolean => isOpen && state.game !== undefined;
  const spare = copies?.filter((copy) => !isInUse(copy)) ?? [];
  const remove = (chosen: UnpackedCopy[]): Promise<void> => {
    const keys = chosen.map(({ key }) => key);
    return shell.attempt(() => backend.call(RemoveCopies, keys).then(refresh));
  };
  return (
    <div class="prose">
      <p>{archives.explanation}</p>
      {copies?.length === 0 && <p class="empty">{archives.none}</p>}
      <div>
        {copies?.map((copy) => (
          <Field key={copy.key} name={`${lastPartOf(copy.archive)} (${describeSize(copy.bytes)})`} hint={copy.archive}>
            {isInUse(copy) ? (
              <span class="badge">{archives.inUse}</span>
            ) : (
              <Button onClick={() => remove([copy])}>{archives.remove}</Button>
            )}
          </Field>
        ))}
      </div>
      {spare.length > 1 && (
        <div class="row">
          <Button onClick={() => remove(spare)}>
            {archives.removeAll(describeSize(spare.reduce((sum, { bytes }) => sum + bytes, 0)))}
          </Button>
        </div>
      )}
    </div>
  );
}
