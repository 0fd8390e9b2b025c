const en = {
  translations: {
    title: 'Game language',
    original: 'Original',
    explanation: 'This game comes with translations. You can change this later in the menu.',
  },
};

const ja: typeof en = {
  translations: {
    title: 'ゲームの言語',
    original: '原文',
    explanation: 'このゲームには翻訳が入っています。あとからメニューで変更できます。',
  },
};

export default { en, ja };
