import type { VNode } from 'preact';
import { EditGame, SetCover, type LibraryGame } from '../../../playback/protocol/shell';
import { useShell } from '../context';
import { Button } from '../ui/button';
import { Field, Switch } from '../ui/field';
import { chooseFiles } from '../ui/files';
import { askForText } from '../ui/questions';

const COVER_SIDE = 480;

/** The page does the decoding, since it knows JPEG, WebP and the rest. */
async function smallPng(bytes: Uint8Array<ArrayBuffer>): Promise<Uint8Array<ArrayBuffer>> {
  const image = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, COVER_SIDE / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale - 0.01), Math.ceil(image.height * scale - 0.01));
  const context = Object.assign(canvas.getContext('2d')!, { imageSmoothingQuality: 'high' });
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer());
}

/** How the player wants a game listed: as a favourite, under a name and with a cover. */
export function Choices({ game, onChanged }: { game: LibraryGame; onChanged(): Promise<void> }): VNode {
  const shell = useShell();
  const { backend } = shell.controller;
  const words = shell.text.game;
  const { path } = game;

  const edit = (choices: { name?: string; isFavourite?: boolean }): Promise<void> =>
    shell.attempt(() => backend.call(EditGame, { path, ...choices }).then(onChanged));
  const rename = async (): Promise<void> => {
    const label = words.aboutName(game.ownTitle);
    const name = await askForText(shell, { title: words.rename, label, initial: game.title });
    if (name !== undefined) await edit({ name: name === game.ownTitle ? '' : name });
  };
  const setCover = (png?: Uint8Array<ArrayBuffer>): Promise<void> =>
    backend.call(SetCover, { path, png }).then(onChanged);
  const chooseCover = (): void =>
    chooseFiles(shell, { accept: 'image/*' }, async ([{ name, bytes }]) => {
      const png = await smallPng(bytes).catch(() => undefined);
      if (png) await setCover(png);
      else shell.notices.post({ level: 'error', text: words.notAPicture(name) });
    });
  return (
    <>
      <Field name={words.favourite}>
        <Switch label={words.favourite} value={game.isFavourite} onChange={(isFavourite) => edit({ isFavourite })} />
      </Field>
      <Field name={words.name} hint={game.title === game.ownTitle ? undefined : game.ownTitle}>
        <Button onClick={rename}>{words.rename}</Button>
      </Field>
      <Field name={words.cover}>
        {game.hasOwnCover && (
          <Button look="quiet" onClick={() => shell.attempt(() => setCover())}>
            {words.resetCover}
          </Button>
        )}
        <Button icon="camera" onClick={chooseCover}>
          {words.chooseCover}
        </Button>
      </Field>
    </>
  );
}
