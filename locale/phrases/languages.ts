/** A game's own translations. */
export default {
  'language.unknown': {
    en: 'The game has no language "{wanted}", so it plays in the original. It has: {ids}.',
    ja: 'このゲームに言語「{wanted}」はないため、原文で表示します。使える言語: {ids}',
  },
  'language.offered': {
    en: 'The game has translations: {names}. Choose one with --language, or "default" for the original.',
    ja: 'このゲームには翻訳があります: {names}。--language で選べます（原文は default）。',
  },
  'language.badLine': {
    en: '{file}: line {line} is not part of a gettext entry, and is passed over. Is a quotation mark missing?',
    ja: '{file}: {line} 行目は gettext の形式ではないため、読み飛ばします。引用符が抜けていませんか。',
  },
  'language.unreadable': {
    en: 'Part of the translation is left out. {cause}',
    ja: '翻訳の一部を読み込めません。{cause}',
  },
  'language.badName': {
    en: '"{language}" cannot name a translation. Use a folder name other than "default", such as en or pt_BR.',
    ja: '「{language}」は翻訳の名前に使えません。en や pt_BR など、default 以外のフォルダー名を指定してください。',
  },
  'language.inArchive': {
    en: '{path} is in an archive, where a translation cannot be written. Unpack it first.',
    ja: '{path} は書庫の中にあるため、翻訳を書き込めません。先に展開してください。',
  },
  'language.ofReplay': {
    en: '{name} was recorded in the language "{language}". In another it may fall out of step; change the language in the menu.',
    ja: '{name} は言語「{language}」で記録されました。ほかの言語では再生がずれることがあります。メニューで言語を変更してください。',
  },
  'language.ofState': {
    en: '{name} was saved in the language "{language}", in which names and the message on screen stay.',
    ja: '{name} は言語「{language}」で保存されました。名前と表示中のメッセージはその言語のままです。',
  },
} as const;
