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
} as const;
