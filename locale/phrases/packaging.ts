/** Packaging a game, and writing other folders. */
export default {
  'output.notKomas': {
    en: '{folder} is not empty, and Koma did not make it; choose a new or empty folder.',
    ja: '{folder} は空ではなく、Koma が作ったものでもありません。新しいフォルダーか空のフォルダーを選んでください。',
  },
  'output.notEmpty': {
    en: '{folder} is not empty; choose a new or empty folder.',
    ja: '{folder} は空ではありません。新しいフォルダーか空のフォルダーを選んでください。',
  },
  'output.insideGame': {
    en: '{folder} is inside the game; choose a folder outside it.',
    ja: '{folder} はゲームのフォルダーの中にあります。外のフォルダーを選んでください。',
  },
  'output.isAFile': { en: '{path} is a file, not a folder.', ja: '{path} はフォルダーではなくファイルです。' },
  'output.holdsGame': {
    en: 'The game is inside {folder}; choose another folder.',
    ja: '{folder} の中にゲームがあります。別のフォルダーを選んでください。',
  },
  'output.inTheWay': {
    en: '{path} is in the way, and Koma did not make it.',
    ja: 'Koma が作ったものではない {path} がすでにあります。',
  },
  'output.unwritable': { en: 'Cannot write {folder}: {cause}.', ja: '{folder} に書き込めません（{cause}）。' },
  'output.badName': { en: '{path} is not a name that can be written.', ja: '{path} はファイル名として使えません。' },
  'package.noBuilder': {
    en: 'The electron-builder package is not installed; reinstall Koma.',
    ja: 'electron-builder パッケージがありません。Koma をインストールし直してください。',
  },
  'package.badBuilderConfig': {
    en: '{path}: expected an object of electron-builder options.',
    ja: '{path}: electron-builder のオプションをオブジェクトで書いてください。',
  },
  'package.badRuntime': {
    en: '{path} is not an unpacked Electron runtime for {target}: it has no "{program}".',
    ja: '{path} は {target} 用の展開済み Electron ではありません（「{program}」がありません）。',
  },
  'package.noElectron': {
    en: 'The electron package is not installed; reinstall Koma, or give --electron-dist DIR.',
    ja: 'electron パッケージがありません。Koma をインストールし直すか、--electron-dist DIR を指定してください。',
  },
  'package.badVersion': {
    en: '"{version}" is not a version such as 1.2.0; give one with --app-version.',
    ja: '「{version}」は 1.2.0 のような形式のバージョンではありません。--app-version で指定してください。',
  },
  'package.webInstaller': {
    en: 'A web build has no installer; use --format dir or zip.',
    ja: 'ウェブ版にインストーラーはありません。--format には dir か zip を指定してください。',
  },
  'package.notBuilt': {
    en: '{path} is missing; run "npm run build" in {root}.',
    ja: '{path} がありません。{root} で「npm run build」を実行してください。',
  },
  'package.busy': { en: 'A game is already being packaged.', ja: '別のパッケージ化が進行中です。' },
  'package.zipLimit': {
    en: 'A zip holds at most {files} files and 4 GiB; use --format dir.',
    ja: 'zip に入るのは {files} ファイル、4 GiB までです。--format dir を使ってください。',
  },
  'package.stopped': { en: 'Packaging was stopped.', ja: 'パッケージ化が中断されました。' },
} as const;
