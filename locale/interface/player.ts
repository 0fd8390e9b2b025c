const en = {
  hud: { paused: 'Paused', rewinding: 'Rewinding', recording: 'Recording', replaying: 'Replay' },
  menu: {
    resume: 'Resume',
    record: 'Record a replay',
    stopRecording: 'Stop recording',
    playReplay: 'Play a replay…',
    notices: (notices: number) => `Notices (${notices})`,
    toLibrary: 'Back to the library',
    quit: 'Quit',
    unsavedWarning: 'Anything you have not saved will be lost.',
    noMessages: 'What the game says will be listed here.',
  },
};

const ja: typeof en = {
  hud: { paused: '一時停止中', rewinding: '巻き戻し中', recording: '記録中', replaying: 'リプレイ' },
  menu: {
    resume: 'ゲームに戻る',
    record: 'リプレイを記録',
    stopRecording: '記録を終了',
    playReplay: 'リプレイを再生…',
    notices: (notices) => `お知らせ（${notices}）`,
    toLibrary: 'ライブラリに戻る',
    quit: '終了',
    unsavedWarning: 'セーブしていない進行状況は失われます。',
    noMessages: 'ゲームのメッセージがここに並びます。',
  },
};

export default { en, ja };
