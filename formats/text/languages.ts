import type { CodePage } from './code-page';

/** How text in a language looks, for telling code pages apart. */
export interface LanguageProfile {
  readonly codePage: CodePage;
  /** Its commonest letters outside ASCII, in lower case, roughly in order. */
  readonly common: string;
  /** For a script other than Latin: all its letters, and about how many are in use. */
  readonly script?: { readonly letters: RegExp; readonly count: number };
}

const HAN = /[\u4e00-\u9fff]/;

function latin(codePage: CodePage, ...alphabets: string[]): LanguageProfile[] {
  return alphabets.map((common) => ({ codePage, common }));
}

/** Earlier ones win ties. */
export const LANGUAGES: readonly LanguageProfile[] = [
  // German, French, Spanish, Portuguese, Italian, Swedish and Finnish, Danish and Norwegian, Icelandic.
  ...latin(1252, 'üäößé', 'éàèêçôîùâûïœë', 'áíéóñ¡¿úü', 'ãéçáêíóõúâàô', 'èàòùìé', 'äåöé', 'åøæé', 'ðáíþéóöæúý'),
  // Polish, Czech and Slovak, Hungarian, Croatian and Slovene, Romanian.
  ...latin(1250, 'łęążóśćńź', 'íáěéřžýčšůúľťňôďä', 'áéöóőüíúű', 'čšžćđ', 'ăîşţâ'),
  ...latin(1254, 'ıüşçğöİâ'),
  // Lithuanian, Latvian, Estonian.
  ...latin(1257, 'ėšųžąįūčę', 'āēīšūņļžķģč', 'äõüöšž'),
  ...latin(1258, '\u0301\u0323\u0300đưôêơ\u0309âàá\u0303ăóíúùé'),
  { codePage: 1251, common: 'оеаинтсрвлкмдпуяыьгзбчйіхжшюцщэфїє', script: { letters: /[\u0400-\u04ff]/, count: 30 } },
  { codePage: 1253, common: 'αοιετνσρηκπυμλςίόάέδγήωύχθφώβξζψ', script: { letters: /[\u0386-\u03ce]/, count: 30 } },
  { codePage: 1255, common: 'יוהלארתמבשנעםדחקכפסןגצטזךףץ', script: { letters: /[\u05b0-\u05f4]/, count: 30 } },
  { codePage: 1256, common: 'اليمونرتبةعدهأفكقسحجىإشصطخذضزثغءئظ', script: { letters: /[\u0600-\u06ff]/, count: 30 } },
  { codePage: 874, common: 'านรอ่กเง้มยัลวดทีิสตะปบคหแพขจไชใุูื็โ', script: { letters: /[\u0e01-\u0e5b]/, count: 50 } },
  {
    codePage: 932,
    common:
      'のいたーしンてなにはをとかるっでがすスうだまルもらこれんあくりトイラッリクドさきおアよけつそわシタえねどめちせみやテムフマレカロ' +
      'ジプダコバメブグキサチオィャョセナデエウじばろげゃょ力人大魔撃攻戦回復御防武器使手見出上中一主公基本決定',
    script: { letters: /[\u3041-\u30ff\u4e00-\u9fff\uff66-\uff9f]/, count: 2500 },
  },
  // Half-width kana, which Japanese games use where room is short.
  { codePage: 932, common: 'ﾞｰﾝｽﾄﾙｲﾗﾟｯｸﾘｱﾌｼﾀﾃﾑﾏﾚｶﾛｺﾒｷｻﾁｵｨｬｭｮｾﾅｹﾆ', script: { letters: /[\uff61-\uff9f]/, count: 30 } },
  {
    codePage: 949,
    common:
      '이다는을의에가하지고로를은기어사한리스아도나시서그자니해요수게있대만라전인마들정내보여상습장했었것무구주일소공부비오거제면없' +
      '트격력복방어야네까신적법레드성용검물회택선동세화종료',
    script: { letters: /[\uac00-\ud7a3]/, count: 1500 },
  },
  {
    codePage: 936,
    common:
      '的了一是我不你在有人这来他个们到大上力中么就要说可以会为地出得去好能之下子那也都没吗啊看生时还法魔击攻战用使道物备装防御' +
      '复回剑级经验金敌体术技开始游戏读取存档退结束逃跑斗胜利获药水村城王者勇里什吧呢想很对过',
    script: { letters: HAN, count: 4000 },
  },
  {
    codePage: 950,
    common:
      '的了一是我不你在有人這來他個們到大上力中麼就要說可以會為地出得去好能之下子那也都沒嗎啊看生時還法魔擊攻戰用使道物備裝防禦' +
      '復回劍級經驗金敵體術技開始遊戲讀取存檔退結束逃跑鬥勝利獲藥水村城王者勇裡什吧呢想很對過',
    script: { letters: HAN, count: 4000 },
  },
];
