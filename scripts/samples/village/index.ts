import { paintChipset } from '../art/chipset';
import { paintWindowSkin } from '../art/window-skin';
import { music, sounds, type Files } from '../files';
import { paintBattleEffects, paintCreatures, paintMoth, paintToadstool } from './creatures';
import { paintFaces } from './faces';
import { indoors } from './indoors';
import { MUSIC } from './music';
import { outdoors } from './outdoors';
import { PEOPLE } from './people';
import { paintEnding, paintGameOver, paintGlade, paintHalo, paintLakeside, paintTitle } from './scenery';
import { paintWalkers } from './walkers';

/** Enough for a map with people on it; the heavy-parallel sample has only these. */
export function basicFiles(): Files {
  const people = Object.values(PEOPLE);
  return {
    'ChipSet/Outdoors.png': paintChipset(outdoors()),
    'CharSet/People.png': paintWalkers(people),
    'CharSet/Creatures.png': paintCreatures(),
    'FaceSet/People.png': paintFaces(people),
    'System/Window.png': paintWindowSkin(),
    ...sounds('Cursor', 'Decision', 'Cancel', 'Buzzer'),
  };
}

export function villageFiles(): Files {
  return {
    ...basicFiles(),
    'ChipSet/Indoors.png': paintChipset(indoors()),
    'Title/Title.png': paintTitle(),
    'GameOver/Game Over.png': paintGameOver(),
    'Picture/Ending.png': paintEnding(),
    'Picture/Lakeside.png': paintLakeside(),
    'Picture/Halo.png': paintHalo(),
    'Backdrop/Glade.png': paintGlade(),
    'Monster/Moth.png': paintMoth(),
    'Monster/Toadstool.png': paintToadstool(),
    'Battle/Effects.png': paintBattleEffects(),
    ...sounds('Door', 'Treasure', 'Heal', 'Encounter', 'Escape', 'Swing', 'Hit', 'Fire', 'Collapse', 'Meow'),
    ...music(MUSIC),
  };
}
