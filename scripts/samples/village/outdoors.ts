import { tiles, type ChipsetArt } from '../art/chipset';
import { BLOSSOM, BLUE, GOLD, LEAF, RED, TEAL } from '../art/palette';
import * as fixtures from './fixtures';
import * as ground from './ground';
import { paintHouse } from './houses';
import * as plants from './plants';

/** The village and its wood. */
export function outdoors(): ChipsetArt {
  return {
    water: ground.water,
    animated: [ground.waterfall, ground.spray, ground.swayingFlowers],
    terrains: [ground.lawn, ground.meadow, ground.undergrowth, ground.path, ground.paving, ground.field, ground.thicket],
    lower: {
      inn: paintHouse({ columns: 6, rows: 5, roof: RED, door: 2, windows: [18, 62, 80], chimney: 70 }),
      hall: paintHouse({ columns: 5, rows: 5, roof: BLUE, door: 2, windows: [18, 62], chimney: 10 }),
      shop: paintHouse({ columns: 5, rows: 4, roof: TEAL, door: 2, windows: [16, 64], chimney: 56, awning: RED }),
      cottage: paintHouse({ columns: 4, rows: 4, roof: GOLD, door: 1, windows: [47], chimney: 45 }),
      cliff: ground.cliff(),
      stairs: ground.stairs(),
    },
    upper: {
      nothing: tiles(),
      oak: plants.tree(LEAF, 1),
      pine: plants.pine(),
      cherry: plants.tree(BLOSSOM, 4),
      lantern: fixtures.greatLantern(),
      bridge: fixtures.bridge(),
      well: fixtures.well(),
      stall: fixtures.stall(),
      bunting: fixtures.bunting(),
      bench: fixtures.bench(),
      lamp: fixtures.lampPost(),
      sunflower: plants.sunflower(),
      fence: fixtures.fence(),
      barrel: fixtures.barrel(),
      crate: fixtures.crate(),
      sign: fixtures.signpost('########.. .......... ##.#####.# .......... ######....'),
      innSign: fixtures.signpost('#......... #ww....... #wwrrrrrr# ########## #........#'),
      shopSign: fixtures.signpost('....##.... ....ww.... ...wbbb... ..bbbbbb.. ...bbbb...'),
      bush: plants.bush(),
      roses: plants.bush(BLOSSOM[3]),
      rock: plants.rock(),
      stump: plants.stump(),
      toadstools: plants.toadstools(),
      tufts: plants.tufts(),
      pinkFlowers: plants.flowers(BLOSSOM),
      blueFlowers: plants.flowers(BLUE),
      yellowFlowers: plants.flowers(GOLD),
      lilyPads: plants.lilyPads(),
      reeds: plants.reeds(),
      cabbage: plants.cabbage(),
      pumpkin: plants.pumpkin(),
    },
  };
}
