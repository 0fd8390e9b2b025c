import type { VNode } from 'preact';
import { momentOf } from '../../../locale/format';
import {
  ListOtherSaves,
  TakeSavesOffer,
  UseSaves,
  type LibraryGame,
  type OtherSaves,
} from '../../../playback/protocol/shell';
import { useFetched, useShell } from '../context';
import type { ShellModel } from '../model';
import { Button } from '../ui/button';
import { Field } from '../ui/field';
import { confirmThat } from '../ui/questions';

function describe({ text }: ShellModel, { path, lastSaved }: OtherSaves): string {
  return text.game.aboutOtherSaves(path, lastSaved > 0 ? momentOf(lastSaved, text.language) : undefined);
}

/** It asks first, since a game can claim any title. */
function switchTo(shell: ShellModel, path: string, other: OtherSaves, then: () => Promise<unknown>): Promise<void> {
  const { game } = shell.text;
  return shell.attempt(async () => {
    if (!(await confirmThat(shell, game.useSaves, game.useSavesWarning(other.path)))) return;
    await shell.controller.backend.call(UseSaves, { path, id: other.id });
    await then();
  });
}

/** For a game that has just started: if it is new here and another copy has saves, says so. */
export function offerOtherSaves(shell: ShellModel): void {
  const { controller, text } = shell;
  const { game } = controller.state;
  if (!game || !shell.hasLibrary) return;
  void shell.attempt(async () => {
    const other = await controller.backend.call(TakeSavesOffer, game.path);
    if (!other) return;
    shell.notices.post({
      level: 'warning',
      text: text.game.offerSaves(game.title),
      detail: describe(shell, other),
      remedy: {
        label: text.game.useSaves,
        run: () => void switchTo(shell, game.path, other, () => controller.open(game.path)),
      },
    });
  });
}

export function OtherSavesFields({ game, onChanged }: { game: LibraryGame; onChanged(): Promise<void> }): VNode {
  const shell = useShell();
  const words = shell.text.game;
  const [others = [], refresh] = useFetched(() => shell.controller.backend.call(ListOtherSaves, game.path));
  return (
    <>
      {others.map((other, row) => (
        // By row, so that the button keeps the focus when two sets of saves change places.
        <Field key={row} name={words.otherSaves} hint={describe(shell, other)}>
          <Button onClick={() => switchTo(shell, game.path, other, () => onChanged().then(refresh))}>
            {words.useSaves}
          </Button>
        </Field>
      ))}
    </>
  );
}
