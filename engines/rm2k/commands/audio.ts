import * as Command from '../../../formats/commands';
import { implement, onMap, type Behaviour } from '../script';
import { fadeOutMusic, playMusic, playSound, isSilentIn } from '../state/audio';
import { SILENCE } from '../state/system';
import { afterMessages, coordinate, simpleHandler, known } from './operands';

export const audioCommands: Behaviour[] = [
  implement(Command.PlayMusic, ({ file: name, fadeInMs: fadein, volume, tempo, balance }) =>
    simpleHandler((game) => playMusic(game, { name, fadein, volume, tempo, balance })),
  ),
  implement(Command.FadeOutMusic, ({ ms }) => simpleHandler((game) => fadeOutMusic(game, ms))),
  implement(Command.MemorizeMusic, () =>
    simpleHandler(({ state: { system } }) => {
      system.storedMusic = system.currentMusic;
    }),
  ),
  implement(Command.PlayMemorizedMusic, () => simpleHandler((game) => playMusic(game, game.state.system.storedMusic))),

  implement(Command.PlaySound, ({ file: name, volume, tempo, balance }) =>
    simpleHandler((game) => {
      const stopsAll = name === SILENCE || (name !== '' && volume > 0 && isSilentIn(game, 'Sound', name));
      if (stopsAll) game.out.push({ kind: 'stopSounds' });
      else playSound(game, { name, volume, tempo, balance });
    }),
  ),

  implement(Command.PlayMovie, ({ file: name, at, width, height }) => {
    const { kind, x, y } = known(at);
    return onMap(
      afterMessages(
        simpleHandler((game) => {
          game.out.push({
            kind: 'movie',
            name,
            x: coordinate(game, kind, x),
            y: coordinate(game, kind, y),
            width,
            height,
          });
        }),
      ),
    );
  }),
];
