/** Searching for games, and the settings file. */
export default {
  'scan.tooDeep': {
    en: '{path}: the folders in it are more than {depth} levels down. Add it by itself.',
    ja: '{path}: この中のフォルダーは {depth} 階層より深いため調べていません。このフォルダーを直接追加してください。',
  },
  'scan.tooMany': {
    en: '{path}: {left} {left|folder|folders} in it came after the limit of {limit} for one search. Add {left|it|them} separately.',
    ja: '{path}: 一度に調べられるのは {limit} フォルダーまでのため、{left} 個を調べていません。分けて追加してください。',
  },
  'scan.otherArchive': {
    en: '{path}: Koma does not read this kind of archive. Unpack it first.',
    ja: '{path}: この形式の圧縮ファイルは読めません。先に展開してください。',
  },
  'scan.nestedZip': {
    en: '{path}: it is an archive inside an archive. Unpack the outer one first.',
    ja: '{path}: 書庫の中の書庫です。先に外側の書庫を展開してください。',
  },
  'scan.hidden': {
    en: '{path}: hidden and system folders are not searched.',
    ja: '{path}: 隠しフォルダーやシステム用のフォルダーは調べません。',
  },
  'library.notItsSaves': {
    en: 'Those saves are not of {title}.',
    ja: 'そのセーブデータは {title} のものではありません。',
  },
  'settings.ignored': {
    en: 'Koma ignores these values in {path}: {values}',
    ja: '{path} の次の値は使えないため、無視しています: {values}',
  },
  'settings.wrongValue': {
    en: '{name} is {value} (expected {expected})',
    ja: '{name} が {value}（正しくは {expected}）',
  },
  'settings.unknown': { en: '{name} (no such setting)', ja: '{name}（この名前の設定はありません）' },
  'settings.misplaced': { en: '{name} (it belongs inside "global")', ja: '{name}（"global" の中に書いてください）' },
  'settings.range': { en: 'a number from {min} to {max}', ja: '{min}〜{max} の数' },
  'settings.text': { en: 'text in quotes', ja: '引用符で囲んだ文字列' },
  'settings.list': { en: 'a list in [ ]', ja: '[ ] で囲んだリスト' },
  'settings.group': { en: 'names and values in braces', ja: '波かっこで囲んだ名前と値' },
} as const;
