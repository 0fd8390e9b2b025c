const en = {
  packaging: {
    open: 'Package…',
    title: 'Package for release',
    target: 'Build for',
    targets: { web: 'The web', win: 'Windows', mac: 'macOS', linux: 'Linux' },
    loopHint: 'What players start with. One per frame suits slow devices.',
    options: {
      includeRtp: ['Include the RTP files it uses', 'Check that the RTP’s licence lets you pass them on.'],
      prune: ['Leave out unused assets', 'What is left out is listed afterwards.'],
      developerTools: ['Keep the developer tools', 'The profiler, the debugger and DevTools.'],
    },
    where: 'Where should the build go?',
    start: 'Choose a folder and build',
    running: 'Building…',
    inBackground: 'Continue in the background',
    ready: 'The build is ready.',
  },
};

const ja: typeof en = {
  packaging: {
    open: 'パッケージ化…',
    title: '配布用にパッケージ化',
    target: '対象',
    targets: { web: 'ウェブ', win: 'Windows', mac: 'macOS', linux: 'Linux' },
    loopHint: 'プレイヤーの初期設定です。低性能な端末には「1フレーム1更新」が向いています。',
    options: {
      includeRtp: ['使用している RTP 素材を含める', 'RTP の利用規約で再配布できるか確認してください。'],
      prune: ['未使用の素材を除く', '除いたファイルは後で一覧表示します。'],
      developerTools: ['開発用ツールを残す', 'プロファイラー、デバッガー、開発者ツールです。'],
    },
    where: '出力先のフォルダー',
    start: 'フォルダーを選んで作成',
    running: '作成中…',
    inBackground: 'バックグラウンドで続ける',
    ready: 'パッケージができました。',
  },
};

export default { en, ja };
