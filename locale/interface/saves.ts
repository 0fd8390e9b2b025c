import { count } from '../format';

const en = {
  saves: {
    title: 'Saves',
    none: 'None yet',
    summary: (saves: number, newest: string) => `${count(saves, 'save')}, the latest from ${newest}`,
    show: 'Show the saves’ folder',
    export: 'Export',
    import: 'Import',
    transfer: 'Export or import saves',
    inBrowser: 'Saves are kept in this browser. Importing opens the game again.',
    restoreBackup: 'Restore the backup',
    exported: (path: string) => `Saves exported to ${path}`,
    imported: (files: number) => `Imported ${count(files, 'file')}.`,
    backedUp: (path: string) => `What they replaced is kept in ${path}`,
  },
};

const ja: typeof en = {
  saves: {
    title: 'セーブデータ',
    none: 'まだありません',
    summary: (saves, newest) => `${saves} 件（最新は ${newest}）`,
    show: 'セーブデータのフォルダーを表示',
    export: '書き出す',
    import: '取り込む',
    transfer: 'セーブの書き出し・取り込み',
    inBrowser: 'セーブデータはこのブラウザー内にあります。取り込むとゲームを開き直します。',
    restoreBackup: 'バックアップから復元',
    exported: (path) => `セーブデータを ${path} に書き出しました。`,
    imported: (files) => `${files} 件のファイルを取り込みました。`,
    backedUp: (path) => `置き換える前のデータは ${path} に保管しています。`,
  },
};

export default { en, ja };
