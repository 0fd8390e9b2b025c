const en = {
  common: {
    ok: 'OK',
    cancel: 'Cancel',
    close: 'Close',
    done: 'Done',
    stop: 'Stop',
    dismiss: 'Dismiss',
    copy: 'Copy',
    copyAll: 'Copy all',
    copied: 'Copied to the clipboard.',
    typePath: 'Type or paste its full path',
    tooLarge: (file: string) => `${file} is too large to be what was asked for.`,
  },
};

const ja: typeof en = {
  common: {
    ok: 'OK',
    cancel: 'キャンセル',
    close: '閉じる',
    done: '完了',
    stop: '中止',
    dismiss: '通知を閉じる',
    copy: 'コピー',
    copyAll: 'すべてコピー',
    copied: 'クリップボードにコピーしました。',
    typePath: 'フルパスを入力するか、貼り付けてください',
    tooLarge: (file) => `${file} は大きすぎて読み込めません。`,
  },
};

export default { en, ja };
