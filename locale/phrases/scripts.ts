/** Faults in a game's events that play survives, and where they are. */
export default {
  'place.map': { en: 'map {id}', ja: 'マップ {id}' },
  'place.event': { en: 'event {id}', ja: 'イベント {id}' },
  'place.commonEvent': { en: 'common event {id}', ja: 'コモンイベント {id}' },
  'place.troop': { en: 'troop {id}', ja: '敵グループ {id}' },
  'place.named': { en: '{place} "{name}"', ja: '{place}「{name}」' },
  'place.page': { en: '{place}, page {page}', ja: '{place}、{page} ページ' },
  'place.line': { en: '{place}, line {line}', ja: '{place}、{line} 行目' },
  'script.noEnemy': { en: 'the troop has no enemy {id}', ja: '敵グループに敵キャラ {id} がいません' },
  'place.savedEvent': { en: 'map {map}, event {event} as saved', ja: 'マップ {map}、セーブ時のイベント {event}' },
  'place.savedScript': { en: 'a script resumed from a save', ja: 'セーブデータから再開したイベント' },
  'script.fault': { en: 'In {place}: {cause}.', ja: '{place}: {cause}。' },
  'script.noActor': { en: 'there is no actor {id}', ja: '主人公 {id} がいません' },
  'script.noCommonEvent': { en: 'there is no common event {id}', ja: 'コモンイベント {id} がありません' },
  'script.noPage': { en: 'event {event} has no page {page}', ja: 'イベント {event} に {page} ページがありません' },
  'script.noChipset': { en: 'there is no chipset {id}', ja: 'チップセット {id} がありません' },
  'script.noThisEvent': {
    en: '"this event" means no event here',
    ja: 'ここでは「このイベント」に当たるイベントがありません',
  },
  'script.flagUnsupported': {
    en: 'Koma cannot set the patch flag {flag} here',
    ja: 'パッチのフラグ {flag} はここでは変更できません',
  },
  'script.noEvent': { en: 'the map has no event {id}', ja: 'マップにイベント {id} がありません' },
  'script.noTroop': { en: 'there is no troop {id}', ja: '敵グループ {id} がありません' },
  'script.noAnimation': { en: 'there is no animation {id}', ja: '戦闘アニメ {id} がありません' },
  'script.tooDeep': {
    en: 'events call each other {depth} levels deep, so the script was stopped',
    ja: 'イベントの呼び出しが {depth} 段に達したため、実行を止めました',
  },
  'script.noClass': { en: 'the database has no class {id}', ja: 'データベースに職業 {id} がありません' },
  'script.noActorInDatabase': { en: 'the database has no actor {id}', ja: 'データベースに主人公 {id} がいません' },
  'script.badPicture': {
    en: 'picture {id} is not between 1 and {most}',
    ja: 'ピクチャー番号 {id} は 1～{most} の範囲外です',
  },
} as const;
