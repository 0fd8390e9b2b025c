import { count, hoursAndMinutes } from '../format';

const EDITIONS_EN: Record<string, string> = { early: 'early', later: 'updated', english: 'English', json: 'JSON' };

const EDITIONS_JA: Record<string, string> = { early: '初期版', later: '更新版', english: '英語版', json: 'JSON' };

const en = {
  library: {
    title: 'Library',
    search: 'Search games',
    open: 'Open a game',
    addFolder: 'Add a folder',
    sortBy: 'Sort by',
    orders: { recent: 'Recently played', title: 'Title', playTime: 'Play time' },
    count: (games: number) => count(games, 'game'),
    noMatch: (query: string) => `No game matches “${query}”.`,
    dropHere: 'Drop a game’s folder or zip on this window',
    bringGames: 'Open a game, or add a folder of them',
    welcome: 'Koma plays games made with RPG Maker 2000, 2003, MV and MZ. Zips need no unpacking.',
    searching: (found: number) => `Searching… ${count(found, 'game')} so far.`,
    added: (added: number, known: number): string =>
      added + known === 0
        ? 'No games were found in this folder.'
        : `Added ${count(added, 'game')}.${known > 0 ? ` Already in the library: ${known}.` : ''}`,
  },
  game: {
    play: 'Play',
    fromTitle: 'Start from the title',
    sample: 'Sample',
    details: (title: string) => `Details of ${title}`,
    engineOf: ({ maker, edition }: { maker: string; edition: string }) =>
      `RPG Maker ${maker}${edition && ` · ${EDITIONS_EN[edition] ?? edition}`}`,
    neverPlayed: 'Not played yet',
    duration(seconds: number): string {
      const [hours, minutes] = hoursAndMinutes(seconds);
      return hours > 0 ? `${hours} h ${minutes} min` : minutes > 0 ? `${minutes} min` : 'Under a minute';
    },
    missing: 'Not found',
    whyMissing:
      'This game is no longer where it was. If you have moved it, open it from its new place, and your saves will follow it.',
    unplayable: 'Koma does not play this',
    whyUnplayable: (maker: string) =>
      `This game was made with RPG Maker ${maker}, which Koma does not play. Koma plays 2000, 2003, MV and MZ games.`,
    location: 'Location',
    show: 'Show',
    showGame: 'Show the game’s folder',
    forget: 'Remove from library',
    forgetWarning: (title: string) =>
      `${title} and its play time will leave the list. Its files and your saves stay where they are.`,
  },
  pages: {
    opening: (name: string) => `Opening ${name}…`,
    several: (games: number) => `There are ${games} games here. Which one?`,
    failed: 'Koma cannot play this',
    tryAgain: 'Try again',
  },
};

const ja: typeof en = {
  library: {
    title: 'ライブラリ',
    search: 'ゲームを検索',
    open: 'ゲームを開く',
    addFolder: 'フォルダーを追加',
    sortBy: '並べ替え',
    orders: { recent: '最近遊んだ順', title: 'タイトル順', playTime: 'プレイ時間順' },
    count: (games) => `${games.toLocaleString('ja')} 本`,
    noMatch: (query) => `「${query}」に一致するゲームはありません。`,
    dropHere: 'ゲームのフォルダーや zip をこのウィンドウにドロップ',
    bringGames: 'ゲームを開くか、フォルダーごと追加しましょう',
    welcome: 'Koma では RPGツクール 2000・2003・MV・MZ のゲームを遊べます。zip は展開しなくてもかまいません。',
    searching: (found) => `検索中… これまでに ${found} 本見つかりました。`,
    added: (added, known) =>
      added + known === 0
        ? 'このフォルダーにゲームは見つかりませんでした。'
        : `${added} 本を追加しました。${known > 0 ? `${known} 本は登録済みです。` : ''}`,
  },
  game: {
    play: 'プレイ',
    fromTitle: 'タイトルから始める',
    sample: 'サンプル',
    details: (title) => `${title} の詳細`,
    engineOf: ({ maker, edition }) => `ツクール ${maker}${edition && ` · ${EDITIONS_JA[edition] ?? edition}`}`,
    neverPlayed: '未プレイ',
    duration(seconds) {
      const [hours, minutes] = hoursAndMinutes(seconds);
      return hours > 0 ? `${hours}時間${minutes}分` : minutes > 0 ? `${minutes}分` : '1分未満';
    },
    missing: '見つかりません',
    whyMissing:
      'ゲームが元の場所にありません。移動した場合は、新しい場所から開いてください。セーブデータは引き継がれます。',
    unplayable: 'Koma では遊べません',
    whyUnplayable: (maker) =>
      `このゲームは RPGツクール ${maker} 製のため、Koma では遊べません。対応しているのは 2000・2003・MV・MZ です。`,
    location: '場所',
    show: '表示',
    showGame: 'ゲームのフォルダーを表示',
    forget: 'ライブラリから外す',
    forgetWarning: (title) =>
      `${title} とそのプレイ時間を一覧から外します。ゲームのファイルとセーブデータは消えません。`,
  },
  pages: {
    opening: (name) => `${name} を開いています…`,
    several: (games) => `ゲームが ${games} 本あります。どれを開きますか？`,
    failed: 'このゲームを実行できません',
    tryAgain: 'もう一度試す',
  },
};

export default { en, ja };
