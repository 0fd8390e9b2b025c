import { expect, test } from 'vitest';
import { textCodec } from '../../../formats/text';
import { openRm2kProject } from '../../../main/kinds/rm2k/open';
import { openProject } from '../../../main/project';
import { lcfGame, pngOfWidth } from '../../support/lcf-game';
import { tempFolder, type Files } from '../../support/temp-folder';

test.each(['mp3\\song.wav', '..\\mp3\\song.wav', '..\\..\\mp3\\song.wav', '"C:\\Games\\Mine\\mp3\\song.wav"'])(
  'a music link that holds %s is followed',
  (link) => {
    const game = openRm2kProject(tempFolder({ ...lcfGame(), 'Music/a.link.wav': `${link}\r\n`, 'mp3/song.wav': 'x' }));
    expect(game.read({ kind: 'asset', folder: 'Music', name: 'a.link' })?.name).toBe('mp3/song.wav');
  },
);

test('a stock asset is found through another folder, in an RTP of another language', () => {
  const rtp = tempFolder({ 'System/System.png': pngOfWidth(2) });
  const game = openRm2kProject(tempFolder(lcfGame({ codePage: 932 })), { rtp });
  expect(game.findAsset('Picture', '..\\System\\システム')).toMatchObject({ origin: 'rtp', path: 'System/System.png' });
});

test.each([
  [1252, ['El niño soñó con un jardín.', '¿Qué pasó aquí ayer?', 'Mañana será otro día.', 'Aún no sé cómo salir.']],
  [1251, ['Это наш город.', 'Куда ты идёшь сегодня?', 'Я не знаю дороги.', 'Завтра будет новый день.']],
] as const)('a translation in code page %i keeps its letters and its Japanese files', (codePage, says) => {
  const names = ['タイトル', '表示ソフト', 'システム'];
  const [titleName, gameoverName, systemName] = names.map((name) =>
    textCodec(codePage).decode(textCodec(932).encode(name)),
  );
  const files = Object.fromEntries(names.map((name) => [`Title/${name}.png`, pngOfWidth(1)]));
  const system = { titleName, gameoverName, systemName };
  const game = openRm2kProject(tempFolder({ ...lcfGame({ codePage, says: [...says], system }), ...files }));
  expect(game.description.codePage).toBe(codePage);
  expect([titleName, gameoverName].map((name) => game.findAsset('Title', name)?.path)).toEqual([
    'Title/タイトル.png',
    'Title/表示ソフト.png',
  ]);
});

const CALL = "nw.Window.get().evalNWBin(null, 'js/main.bin')";
const MV = { 'js/rpg_core.js': '', 'js/plugins.js': 'var $plugins = []', 'data/System.json': '{}' };
const SANDBOX = { testPlay: false, onMissing: () => undefined };

test.each<[string, Files]>([
  ['index.html', { 'index.html': `<script>${CALL}</script>` }],
  ['js/boot.js', { 'index.html': '<script src="js/boot.js"></script>', 'js/boot.js': CALL }],
])('compiled code that %s loads is named by the player and by check', async (file, files) => {
  const game = openProject(tempFolder({ ...MV, ...files }));
  const message = expect.stringContaining(`${file} loads compiled code (evalNWBin), which runs only in the NW.js`);
  expect(() => game.sandboxed?.(SANDBOX)).toThrow(expect.objectContaining({ message }));
  expect((await game.survey()).findings).toContainEqual(expect.objectContaining({ severity: 'error', message }));
});

test('a call of compiled code that is commented out stops nothing', () => {
  const files = { 'index.html': '<script src="js/main.js"></script>', 'js/main.js': `// ${CALL}` };
  expect(openProject(tempFolder({ ...MV, ...files })).sandboxed?.(SANDBOX).page).toBe('index.html');
});
