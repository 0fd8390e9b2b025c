const en = {
  archives: {
    unpacking: (name: string) => `Unpacking ${name}. This is needed only once.`,
    explanation:
      'Koma keeps an unpacked copy of each game that comes as an LZH, 7z, RAR or tar archive. Removing a copy loses nothing: saves, settings and the game’s card stay, and the archive is unpacked again when you next play.',
    none: 'There are no unpacked copies.',
    inUse: 'In use',
    remove: 'Remove',
    removeAll: (size: string) => `Remove all (${size})`,
  },
};

const ja: typeof en = {
  archives: {
    unpacking: (name) => `${name} を展開しています。展開は初回だけです。`,
    explanation:
      'LZH・7z・RAR・tar の書庫に入ったゲームは、展開したコピーを Koma が保管します。コピーを削除しても、セーブ・設定・ライブラリのカードは残り、次に遊ぶときにもう一度展開されます。',
    none: '展開したコピーはありません。',
    inUse: '使用中',
    remove: '削除',
    removeAll: (size) => `すべて削除（${size}）`,
  },
};

export default { en, ja };
