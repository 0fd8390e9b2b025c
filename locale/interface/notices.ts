import states from './states';

const en = {
  notices: {
    title: 'Notices',
    setAside: (file: string, keptAs: string) =>
      `${file} was damaged, so Koma has started a new one. The old one is kept as ${keptAs}.`,
    /** The player's notices come in English; these few are put in the shell's own words. */
    byKind: {
      'missing-rtp': () =>
        'This game needs the RTP, RPG Maker’s stock pictures and music. Placeholders stand in for now.',
      'state-saved': (slot) => `Saved: ${states.en.states.nameOf(slot)}`,
      'state-loaded': (slot) => `Loaded: ${states.en.states.nameOf(slot)}`,
    } as Partial<Record<string, (subject: string) => string>>,
  },
};

const ja: typeof en = {
  notices: {
    title: 'お知らせ',
    setAside: (file, keptAs) =>
      `${file} が壊れていたため、新しく作り直します。元のファイルは ${keptAs} に保管しています。`,
    byKind: {
      'missing-asset': (file) => `素材を読み込めません：${file}`,
      'missing-rtp': () => 'このゲームには RTP（ツクールの標準素材）が必要です。',
      'game-warning': () => 'ゲームの内容に問題がありましたが、そのまま続行します。',
      'save-failed': () => 'セーブできませんでした。',
      'save-damaged': (slot) => `セーブデータ ${slot} が壊れています。`,
      'save-restorable': (slot) => `セーブデータ ${slot} が壊れていますが、バックアップがあります。`,
      'movie-unplayable': (file) => `ムービーを再生できないため飛ばしました：${file}`,
      'state-saved': (slot) => `「${states.ja.states.nameOf(slot)}」にセーブしました。`,
      'state-loaded': (slot) => `「${states.ja.states.nameOf(slot)}」をロードしました。`,
      'state-refused': () => 'このデータは読み込めません。',
      'game-changed': () => '保存した後にゲームが変更されています。正しく動かないかもしれません。',
      resumed: () => '前回の続きから再開しました。',
      'replay-recording': () => 'リプレイの記録を始めました。',
      'replay-saved': (file) => `リプレイを保存しました：${file}`,
      'replay-finished': () => 'リプレイが終わりました。',
      'replay-out-of-step': () => 'リプレイの結果が記録時と一致しません。',
      'screenshot-saved': (file) => `スクリーンショットを保存しました：${file}`,
      'pad-connected': (pad) => `ゲームパッドを接続しました：${pad}`,
      'pad-disconnected': (pad) => `ゲームパッドが外れました：${pad}`,
      reloaded: () => '変更されたファイルを読み込み直しました。',
    },
  },
};

export default { en, ja };
