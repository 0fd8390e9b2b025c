import { lettering, Pixels, sheet } from '../art/pixels';
import { hash, noise } from '../art/noise';
import { blend, BLUE, DIRT, GOLD, gradient, GRASS, INK, LEAF, mix, PLASTER, RED, shade, TEAL, WHITE } from '../art/palette';
import { paintWindowSkin } from '../art/window-skin';
import { music, sounds, type Files } from '../files';
import { accompany, Instrument, type Score } from '../sound/score';

// The events collide by these sizes.
const PIPE_WIDTH = 36;
const GAP_HEIGHT = 72;
const PIPE_LENGTH = 160;
const GROUND_PERIOD = 32;

const SKY = gradient([0x4a9be0, 0x8fd0f0, 0xe6f6e8], 10);
const CHORDS = 'C Am F G C Am G C';
const TUNE: Score = {
  bpm: 132, eighthsPerBar: 8, plays: 'forever',
  parts: [
    {
      instrument: Instrument.marimba, volume: 104,
      notes: 'E5 G5 - E5 C6:2 G5:2 | A5 E5 - C5 E5:4 | F5 A5 - F5 C6:2 A5:2 | G5 D5 - B4 D5:4 | E5 G5 - E5 C6:2 E6:2 | C6 A5 - E5 A5:4 | G5 B5 D6 B5 G5:2 D5:2 | C5:2 E5:2 C5:4',
    },
    { instrument: Instrument.pizzicato, volume: 80, pan: 40, notes: accompany(CHORDS, 3, '- 1+2+3 - 1+2+3 - 1+2+3 - 1+2+3') },
    { instrument: Instrument.bass, volume: 100, notes: accompany(CHORDS, 2, '0:2 2:2 3:2 2:2') },
    { instrument: Instrument.drums, volume: 56, notes: 'kick shaker rim shaker kick shaker rim shaker' },
  ],
};

function paintSky(): Pixels {
  const art = new Pixels(320, 240).fill((x, y) => blend(SKY, y / 19, x, y));
  for (const [x, y, size] of [[50, 52, 12], [250, 36, 9], [180, 100, 7], [300, 112, 11]]) {
    for (const [colour, lift] of [[SKY[7], 0], [WHITE, 2]]) {
      for (let puff = -2; puff <= 2; puff++) {
        const radius = size * (1 - Math.abs(puff) * 0.27);
        art.oval(x + puff * size * 0.9, y - radius * 0.5 - lift, radius * 1.15, radius, (_, atY) => (atY < y - lift + 2 ? colour : undefined));
      }
    }
  }
  [mix(BLUE[4], SKY[8], 0.55), mix(TEAL[4], SKY[8], 0.45), mix(GRASS[4], SKY[8], 0.25)].forEach((colour, layer) => {
    for (let x = 0; x < art.width; x++) {
      const top = Math.round(168 + layer * 20 - noise(x, 0, 44 + layer * 6, layer + 2) * (44 - layer * 12));
      art.rect(x, top, 1, 100, colour).rect(x, top, 1, 2, mix(colour, WHITE, 0.3));
    }
  });
  for (let i = 0; i < 30; i++) art.ball(i * 11 + hash(i) * 6, 210 - hash(i, 1) * 6, 9, 8, gradient([LEAF[3], LEAF[6]], 5), 2.4);
  return art;
}

/** Both pipes in one picture, whose centre is the middle of the gap. */
function paintPipes(): Pixels {
  const metal = (x: number): number => shade(TEAL, [2, 3, 4, 5, 4, 4, 3, 3, 3, 2, 2, 1][Math.floor((x / PIPE_WIDTH) * 12)]);
  const pipe = new Pixels(PIPE_WIDTH, PIPE_LENGTH).rect(3, 1, PIPE_WIDTH - 6, PIPE_LENGTH, (x, y) => (y % 40 === 12 || y === 13 ? TEAL[1] : metal(x)));
  pipe.rect(1, 1, PIPE_WIDTH - 2, 11, (x, y) => (y === 1 ? GOLD[5] : y === 6 && x % 6 === 3 ? GOLD[1] : GOLD[TEAL.indexOf(metal(x))])).outline(INK);
  const art = new Pixels(PIPE_WIDTH, 2 * PIPE_LENGTH + GAP_HEIGHT).paste(pipe, 0, PIPE_LENGTH + GAP_HEIGHT);
  return art.rect(0, 0, PIPE_WIDTH, PIPE_LENGTH, (x, y) => pipe.get(x, PIPE_LENGTH - 1 - y));
}

function paintGround(): Pixels {
  return new Pixels(320 + 2 * GROUND_PERIOD, 32).fill((atX, y) => {
    const x = atX % GROUND_PERIOD;
    const turf = 6 + Math.round(Math.abs(Math.sin((x * Math.PI) / 8)) * 3);
    if (y <= turf) return y === 0 ? INK : GRASS[y === turf ? 1 : y < 3 ? 5 : 3];
    return DIRT[y < turf + 3 ? 2 : hash(x >> 2, y >> 1) > 0.9 ? 4 : 3];
  });
}

/** Wing up, level and down; then stunned. */
function paintBird(): Pixels {
  const frames = [-3, 0, 3, 2].map((wing, frame) => {
    const art = new Pixels(26, 22).shape('M1 7L8 10L7 14L2 12Z', RED[2]).ball(13, 11.5, 8, 7, RED, 3.8).oval(15, 15.5, 5, 2.8, PLASTER[4]);
    art.stamp(11, 2, 'r.r. .rrr', { r: RED[3] }).shape('M20 9L25 11.5L20 14Z', GOLD[4]).oval(17, 9, 2.8, 3, WHITE);
    art.stamp(16, 8, frame === 3 ? 'k.k .k. k.k' : '.kk .kk', { k: INK }).paste(new Pixels(26, 22).ball(9, 12 + wing, 4.5, 2.8, GOLD, 4).outline(RED[1]));
    return art.outline(INK);
  });
  return sheet(26 * frames.length, 22, frames);
}

function banner(heading: string, hint: string, ramp: readonly number[]): Pixels {
  return new Pixels(320, 150).paste(lettering(heading, 36, ramp)).paste(lettering(hint, 12, [WHITE]), 0, 126);
}

export function flappyFiles(): Files {
  return {
    'Panorama/Sky.png': paintSky(),
    'Picture/Pipes.png': paintPipes(),
    'Picture/Ground.png': paintGround(),
    'Picture/Bird.png': paintBird(),
    'Picture/Digits.png': sheet(180, 36, [...'0123456789'].map((digit) => lettering(digit, 24, [WHITE], 18))),
    'Picture/Title.png': banner('Flappy Finch', 'Press space or touch to flap', GOLD),
    'Picture/Game Over.png': banner('Game Over', 'Press space or touch', RED),
    'Picture/Best.png': lettering('Best', 12, [GOLD[4]], 40),
    'ChipSet/Clear.png': new Pixels(480, 256),
    'System/Window.png': paintWindowSkin(),
    ...sounds('Flap', 'Point', 'Hit'),
    ...music({ Flight: TUNE }),
  };
}
