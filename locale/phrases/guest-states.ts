/** Save states that go through a game's own save code. */
export default {
  'guestState.notYet': {
    en: 'There is nothing to save yet. This game can be saved once it is on a map.',
    ja: 'まだセーブできる場面がありません。このゲームはマップに入るとセーブできます。',
  },
  'guestState.noSaveCode': {
    en: 'This game does not save in the usual way, so it has no save states.',
    ja: 'このゲームは通常の方法でセーブしないため、どこでもセーブを使えません。',
  },
  'guestState.saveFailed': {
    en: "The game's own save code fails here ({detail}).",
    ja: 'この場面ではゲームのセーブ処理が失敗します（{detail}）。',
  },
  'guestState.classLost': {
    en: 'A state saved here would not load: the game cannot rebuild its "{detail}".',
    ja: 'この場面をセーブしてもロードできません。ゲームが「{detail}」を復元できないためです。',
  },
  'guestState.unreadable': {
    en: 'The game cannot read this state ({detail}).',
    ja: 'ゲームがこの状態を読み込めません（{detail}）。',
  },
  'guestState.loadFailed': {
    en: 'The game failed while loading this state ({detail}).',
    ja: 'この状態のロード中にゲームが停止しました（{detail}）。',
  },
  'guestState.noResponse': { en: 'no response', ja: '応答なし' },
  'guestState.noCheckpoint': { en: 'There is no earlier checkpoint.', ja: 'これより前のチェックポイントはありません。' },
  'guestState.unkept': {
    en: 'Koma cannot keep your place, so save in the game before you leave. {cause}',
    ja: '続きの位置を保存できません。終了する前にゲーム内でセーブしてください。{cause}',
  },
  'guestState.farBack': {
    en: 'The last safe moment was {time} ago. What you have played since then will be lost.',
    ja: '最後に保存できた場面は{time}前です。それ以降の進行状況は失われます。',
  },
  'guestState.rewound.map': {
    en: 'Went back {time}, to when you came to this map.',
    ja: '{time}前、このマップに来た時点に戻りました。',
  },
  'guestState.rewound.battle': {
    en: 'Went back {time}, to before the battle.',
    ja: '{time}前、戦闘の直前に戻りました。',
  },
  'guestState.rewound.load': {
    en: 'Went back {time}, to before you loaded.',
    ja: '{time}前、ロードの直前に戻りました。',
  },
  'guestState.rewound.time': { en: 'Went back {time}.', ja: '{time}前に戻りました。' },
  'state.savedBehind': {
    en: 'Saved: {slot}, as of the last safe moment, {time} ago',
    ja: '「{slot}」に、保存できる最後の場面（{time}前）をセーブしました。',
  },
  'state.resumedBehind': {
    en: 'Resumed from the last safe moment, {time} before you left off.',
    ja: '前回終了した{time}前の、保存できた最後の場面から再開しました。',
  },
  'state.behind': { en: 'From {time} before', ja: '{time}前の場面' },
  'state.seconds': { en: '{n} {n|second|seconds}', ja: '{n}秒' },
  'state.minutes': { en: '{n} minutes', ja: '{n}分' },
  'state.noTitle': { en: 'Koma cannot take this game to its title.', ja: 'このゲームはタイトルに戻せません。' },
} as const;
