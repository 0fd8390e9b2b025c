const en = {
  translations: {
    title: 'Game language',
    original: 'Original',
    explanation: 'You can change it later in the menu.',
  },
};

const ja: typeof en = {
  translations: {
    title: 'ゲームの言語',
    original: '原文',
    explanation: 'あとからメニューで変更できます。',
  },
};

export default { en, ja };
