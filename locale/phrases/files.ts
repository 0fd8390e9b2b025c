/** Reading and writing files. `system.CODE` words the operating system's error of that code. */
export default {
  'file.named': { en: '{file}: {cause}', ja: '{file}: {cause}' },
  'file.unreadable': { en: '{path} could not be read: {cause}.', ja: '{path} を読み込めませんでした（{cause}）。' },
  'file.unwritable': { en: '{path} could not be written: {cause}.', ja: '{path} に書き込めませんでした（{cause}）。' },
  'system.EACCES': { en: 'permission is denied', ja: 'アクセスが許可されていません' },
  'system.EPERM': { en: 'permission is denied', ja: 'アクセスが許可されていません' },
  'system.EROFS': { en: 'the disk is read-only', ja: 'ディスクが読み取り専用です' },
  'system.ENOSPC': { en: 'the disk is full', ja: 'ディスクに空きがありません' },
  'system.EDQUOT': { en: 'the disk quota is used up', ja: 'ディスクの割り当て容量を使い切っています' },
  'system.EFBIG': { en: 'the disk takes no file so large', ja: 'このディスクには大きすぎるファイルです' },
  'system.ENOENT': { en: 'it is not there', ja: '見つかりません' },
  'system.ENOTDIR': { en: 'a file is where a folder should be', ja: 'フォルダーがあるはずの場所にファイルがあります' },
  'system.EEXIST': { en: 'a file is where a folder should be', ja: 'フォルダーがあるはずの場所にファイルがあります' },
  'system.EISDIR': { en: 'a folder is where a file should be', ja: 'ファイルがあるはずの場所にフォルダーがあります' },
  'system.EBUSY': { en: 'another program is using it', ja: 'ほかのプログラムが使用中です' },
  'system.EIO': { en: 'the disk reports an error', ja: 'ディスクでエラーが起きました' },
  'text.lines': { en: '{above}\n{below}', ja: '{above}\n{below}' },
  'file.unchangeable': {
    en: '{path} could not be changed: {cause}.',
    ja: '{path} を更新できませんでした（{cause}）。',
  },
  'file.cannotBeRead': { en: '{path} cannot be read.', ja: '{path} を読み込めません。' },
  'file.tooLarge': {
    en: '{path} is larger than the limit of {limit}.',
    ja: '{path} はサイズの上限（{limit}）を超えています。',
  },
  'file.missingOrDamaged': { en: '{path} is missing or damaged.', ja: '{path} がないか、壊れています。' },
  'file.linkLeaves': { en: "it is a link that leaves the game's folder", ja: 'ゲームのフォルダーの外を指すリンクです' },
  'file.folderUnreadable': {
    en: '{path}: the folder cannot be read; check its permissions',
    ja: '{path}: フォルダーを読み込めません。アクセス権を確認してください',
  },
  'file.absent': { en: '{path} does not exist.', ja: '{path} が存在しません。' },
  'file.tooDeep': {
    en: '{path} is more than {limit} levels deep. Move it up, or remove it.',
    ja: '{path} は {limit} 階層より深い場所にあります。浅い場所に移すか、削除してください。',
  },
  'file.tooMany': {
    en: 'There are more than {limit} files, the limit.',
    ja: 'ファイル数が上限（{limit}）を超えています。',
  },
  'file.dataDamaged': { en: 'The data is damaged.', ja: 'データが壊れています。' },
  'file.programFailed': {
    en: '{program} failed or is missing; it comes in the package {name}.',
    ja: '{program} が見つからないか、実行に失敗しました。{name} パッケージに含まれています。',
  },
} as const;
