/**
 * The character pages of name entry. Games use them for passwords, so the characters keep the places that players
 * know. The kana pages are RPG_RT's; the Cyrillic page is Koma's own.
 */

export const PAGE_COLUMNS = 10;
export const PAGE_ROWS = 9;

/** Keys two columns wide. */
export const SPACE_KEY = '␣';
export const PAGE_KEY = '⇄';
export const DONE_KEY = '⏎';
const GAP = '_';

export interface NamePage {
  /** How the page key of the page before names this one. */
  label: string;
  /** `[row][column]`; an empty string where there is no key. */
  keys: readonly (readonly string[])[];
}

export interface NameKeyboard {
  pages: readonly NamePage[];
  doneLabel: string;
}

/** Rows are separated by spaces. The last one stops where the page and done keys begin. */
function page(label: string, rows: string, prefix = ''): NamePage {
  const keys = rows.split(' ').map((row) => [...row].map((key) => (key === GAP ? '' : prefix + key)));
  keys[PAGE_ROWS - 1].push(PAGE_KEY, '', DONE_KEY);
  return { label, keys: keys.map((row) => Array.from({ length: PAGE_COLUMNS }, (_, column) => row[column] ?? '')) };
}

const ALPHABET = 'ABCDEabcde FGHIJfghij KLMNOklmno PQRSTpqrst UVWXYuvwxy Z____z';
const LATIN = [page('<Abcd>', `${ALPHABET} 0123456789 ␣ ______`), page('<$A$B>', `${ALPHABET} _ _ ______`, '$')];

const KANA = [
  page(
    '<かな>',
    'あいうえおがぎぐげご かきくけこざじずぜぞ さしすせそだぢづでど たちつてとばびぶべぼ なにぬねのぱぴぷぺぽ ' +
      'はひふへほぁぃぅぇぉ まみむめもっゃゅょゎ やゆよわんー～・＝☆ らりるれろヴ',
  ),
  page(
    '<カナ>',
    'アイウエオガギグゲゴ カキクケコザジズゼゾ サシスセソダヂヅデド タチツテトバビブベボ ナニヌネノパピプペポ ' +
      'ハヒフヘホァィゥェォ マミムメモッャュョヮ ヤユヨワンー～・＝☆ ラリルレロヴ',
  ),
];

const HANGUL = [
  page(
    '<앞P>',
    '가갸거겨고교구계그기 나냐너녀노뇨누뉴느녹 다댜더뎌도됴두듀드디 라랴러려로료루류르리 마먀머며모묘무물므미 ' +
      '바뱌버벼보뵤부뷰비밤 사색서세소쇼수슈신심 아야어여오요우유으이 〜·.☆␣_',
  ),
  page(
    '<뒤P>',
    '자쟈저져조죠주쥬즈지 차챠처쳐초쵸추츄츠치 카캬커켜코쿄쿠큐크키 타탸터텨토툐투튜트티 파퍄퍼펴포표푸퓨프피 ' +
      '하햐허혀호효후휴흐해 1234567890 진녘의민예건현운걔임 영은성준␣_',
  ),
];

const SIMPLIFIED = [
  page(
    '<翻页>',
    '阿艾安奥巴拜班邦贝本 比宾波伯布查达丹当道 德登迪蒂丁度杜顿多厄 尔恩法凡菲费芬佛弗夫 盖格戈冈古哈海汉豪赫 ' +
      '华霍基吉加杰捷金卡凯 科克肯拉莱兰朗劳勒雷 里利立丽莉林琳留隆鲁 路伦罗洛律_',
  ),
  page(
    '<前页>',
    '玛迈曼梅美门米密明缪 摩莫姆穆那娜纳奈南尼 宁纽奴诺欧帕派佩皮普 奇琪琼丘萨撒赛桑瑟森 沙山珊史世斯丝司苏所 ' +
      '索塔泰坦汤特提汀统瓦 威维韦卫温沃乌西希夏 辛修休雅亚林琳留隆鲁 伊英尤则扎_',
  ),
];

const TRADITIONAL = [
  page(
    '<翻頁>',
    '泉聲咽危石日色冷青松 薄暮空潭曲安禪制毒龍 海內存知己天涯若比鄰 滿階芳草綠一片杏花香 恨無千日酒空斷九迴腸 ' +
      '當路誰相假知音世所稀 只應守寂寞還掩故園扉 坐觀垂釣者－～’＝☆ 徒有羨魚情的',
  ),
  page(
    '<前頁>',
    '幾行歸塞盡念爾獨何之 暮雨相呼失寒塘欲下遲 霞光連碧彩湖岸水連灘 天地丹青繪人間錦秀看 返景入深林復照青苔上 ' +
      '中歲頗好道晚家南山睡 興來每獨往勝事空自知 遙夜泛清瑟－～’＝☆ 西風生翠蘿的',
  ),
];

/** Capitals above small letters: the Russian alphabet in reading order, then what Ukrainian and Belarusian add. */
const CYRILLIC_CAPITALS = 'АБВГДЕЁЖЗИ ЙКЛМНОПРСТ УФХЦЧШЩЪЫЬ ЭЮЯ__ҐЄІЇЎ';
const CYRILLIC = page('<Кир>', `${CYRILLIC_CAPITALS} ${CYRILLIC_CAPITALS.toLowerCase()} -'.␣__`);

const WESTERN: NameKeyboard = { pages: LATIN, doneLabel: '<Done>' };
const BY_CODE_PAGE: Readonly<Record<number, NameKeyboard>> = {
  932: { pages: [...KANA, ...LATIN], doneLabel: '<決定>' },
  936: { pages: [...SIMPLIFIED, ...LATIN], doneLabel: '<确定>' },
  949: { pages: [...HANGUL, ...LATIN], doneLabel: '<결정>' },
  950: { pages: [...TRADITIONAL, ...LATIN], doneLabel: '<確定>' },
  1251: { pages: [CYRILLIC, ...LATIN], doneLabel: '<OK>' },
};

export function keyboardFor(codePage: number): NameKeyboard {
  return BY_CODE_PAGE[codePage] ?? WESTERN;
}
