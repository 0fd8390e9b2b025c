import { expect, test } from 'vitest';
import { detectCodePage, parseCodePage, textCodec, type CodePage } from '../../../../formats/text';

/** Each has a few menu words and two lines of dialogue, separated by bars. */
const GAMES: [string, CodePage, string][] = [
  ['Japanese', 932, 'アイテム|装備|終了|ここは港町です。|北の洞窟には近づくな！'],
  ['Japanese in half-width kana', 932, 'ｱｲﾃﾑ|ｾｰﾌﾞ|ﾆｭｰｹﾞｰﾑ|ｺﾝﾃｨﾆｭｰ'],
  ['Simplified Chinese', 936, '物品|装备|结束|这里是港口小镇。|不要靠近北边的山洞！'],
  ['Traditional Chinese', 950, '物品|裝備|結束|這裡是港口小鎮。|不要靠近北邊的山洞！'],
  ['Korean', 949, '아이템|장비|종료|여기는 항구 마을입니다.|북쪽 동굴에 가까이 가지 마!'],
  ['Thai', 874, 'ไอเท็ม|อุปกรณ์|ที่นี่คือเมืองท่า|อย่าเข้าใกล้ถ้ำทางเหนือ'],
  ['Polish', 1250, 'Umiejętności|Wyjście|To jest miasto portowe, przyjacielu.|Nie zbliżaj się do północnej jaskini!'],
  ['Czech', 1250, 'Předměty|Výbava|Tohle je přístavní město.|Nepřibližuj se k severní jeskyni!'],
  ['Hungarian', 1250, 'Tárgyak|Kilépés|Ez egy kikötőváros.|Ne menj a sűrű erdő közelébe!'],
  ['Russian', 1251, 'Вещи|Выход|Это портовый город.|Не подходи к северной пещере!'],
  ['Ukrainian', 1251, 'Речі|Вихід|Це портове місто.|Не підходь до північної печери!'],
  ['German', 1252, 'Ausrüstung|Fähigkeit|Schön, dich zu sehen.|Geh nicht in die große Höhle!'],
  ['French', 1252, 'Équipement|Compétences|Ça va très bien.|Ne t’approche pas de la forêt, là-bas !'],
  ['Spanish', 1252, 'Técnicas|Poción|¿Qué tal, señor?|¡No vayas a la montaña!'],
  ['Portuguese', 1252, 'Poção|Opções|Você está na cidade.|Não vá à caverna!'],
  ['Italian', 1252, 'Abilità|Sì|Questa è la città.|Non andare più là, però!'],
  ['Swedish', 1252, 'Föremål|Färdighet|Det här är en hamnstad.|Gå inte nära grottan!'],
  ['English with curly quotes', 1252, 'It’s a port town…|Don’t go north.|“Why?” she asked.'],
  ['Greek', 1253, 'Αντικείμενα|Έξοδος|Αυτή είναι η πόλη.|Μην πλησιάζεις τη σπηλιά!'],
  ['Turkish', 1254, 'Eşyalar|Çıkış|Burası bir liman şehri.|Kuzeydeki mağaraya yaklaşma!'],
  ['Hebrew', 1255, 'חפצים|יציאה|זאת עיר הנמל.|אל תתקרב למערה בצפון!'],
  ['Arabic', 1256, 'أدوات|خروج|هذه مدينة الميناء.|لا تقترب من الكهف الشمالي!'],
  ['Lithuanian', 1257, 'Įranga|Išeiti|Čia yra uostamiestis, drauguži.|Nesiartink prie šiaurės urvų!'],
  ['Latvian', 1257, 'Priekšmeti|Aprīkojums|Šī ir ostas pilsēta.|Netuvojies ziemeļu alai!'],
  [
    'Vietnamese',
    1258,
    'Vâ\u0323t phâ\u0309m|Thoát|Đây là thi\u0323 trâ\u0301n ca\u0309ng.|Đư\u0300ng đê\u0301n gâ\u0300n hang đô\u0323ng!',
  ],
  ['UTF-8', 65001, 'Ausrüstung|装備|Выход'],
];

const encoded = (codePage: CodePage, text: string) => text.split('|').map((line) => textCodec(codePage).encode(line));

test.each(GAMES)('%s is read in code page %i', (_, codePage, text) => {
  const strings = encoded(codePage, text);
  expect(strings.map((bytes) => textCodec(codePage).decode(bytes)).join('|')).toBe(text);
  expect(detectCodePage(strings)).toBe(codePage);
});

test("a German game is not made Japanese by a few of the editor's own strings", () => {
  const german = encoded(1252, 'Ausrüstung|Fähigkeit|Schön!|Höhle|Tür|Schlüssel|Rüstung|Stärke|Größe');
  expect(detectCodePage([...german, ...encoded(932, 'はテレポートを唱えた！|はエスケープを唱えた！')])).toBe(1252);
});

test('a name on disk settles what the text alone cannot', () => {
  const strings = encoded(950, '龜');
  expect(detectCodePage(strings, (text) => text === '龜')).toBe(950);
  const otherReading = textCodec(936).decode(strings[0]);
  expect(detectCodePage(strings, (text) => text === otherReading)).toBe(936);
});

test('every byte survives a single-byte code page, assigned or not', () => {
  const bytes = Uint8Array.from({ length: 256 }, (_, byte) => byte);
  for (const codePage of [874, 1250, 1252, 1253, 1255] as const) {
    expect(textCodec(codePage).encode(textCodec(codePage).decode(bytes))).toEqual(bytes);
  }
});

test('encodings go by number or name', () => {
  const names = ['932', 'CP932', 'Shift_JIS', 'windows-1251', 'UTF-8', 'Big5', 'klingon', ''];
  expect(names.map(parseCodePage)).toEqual([932, 932, 932, 1251, 65001, 950, undefined, undefined]);
});
