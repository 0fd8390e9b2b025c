/** Why saves are not imported, or are asked about first. */
export default {
  'import.refused': { en: 'Nothing was imported. {cause}', ja: '何も取り込んでいません。{cause}' },
  'import.noSaves': {
    en: '{name} holds no saves for this game, whose saves are {extension} files.',
    ja: '{name} にはこのゲームのセーブデータ（{extension} ファイル）がありません。',
  },
  'import.empty': { en: '{name} is empty.', ja: '{name} は空です。' },
  'import.notASave': {
    en: '{name} is damaged, or is not a saved game.',
    ja: '{name} は壊れているか、セーブデータではありません。',
  },
  'import.onlyIndex': {
    en: '{name} only lists saves. Choose the saves too.',
    ja: '{name} はセーブの一覧にすぎません。セーブデータも一緒に選んでください。',
  },
  'import.noEmptySlot': {
    en: 'There is no empty slot for {name}. Give it the file name of the save that it should replace.',
    ja: '{name} を入れる空きスロットがありません。置き換えたいセーブと同じファイル名にしてください。',
  },
  'import.highSlot': {
    en: 'It goes into slot {slot}, and most games show only {usualSlots}.',
    ja: 'スロット {slot} に入りますが、多くのゲームでは {usualSlots} までしか表示されません。',
  },
  'import.unreadable': {
    en: 'Koma cannot check it: it is damaged, or in a plugin’s own form. The game may not load it.',
    ja: '内容を確認できません。壊れているか、プラグイン独自の形式です。ゲームで読み込めないかもしれません。',
  },
  'import.foreign': { en: 'It looks like another game’s: {sign}.', ja: '別のゲームのセーブのようです（{sign}）。' },
  'import.otherTitle': { en: 'it was saved in “{title}”', ja: '「{title}」でセーブされています' },
  'import.noSuchMap': { en: 'this game has no map {map}', ja: 'このゲームにマップ {map} はありません' },
  'import.noSuchActor': { en: 'this game has no actor {actor}', ja: 'このゲームにアクター {actor} はいません' },
  'import.otherEvents': { en: 'map {map} has other events here', ja: 'マップ {map} のイベントが一致しません' },
  'import.otherHero': {
    en: 'its hero is {saved}, where this game has {own}',
    ja: '主人公が {own} ではなく {saved} です',
  },
} as const;
