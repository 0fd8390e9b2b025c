const en = {
  rtp: {
    title: 'Stock pictures and music (RTP)',
    setUp: 'Set up the RTP',
    explanation:
      'Many 2000 and 2003 games leave out RPG Maker’s stock pictures and music, and expect to find them on your computer. That set is called the RTP. Koma may not include it, but it is free to download.',
    nameOf: (maker: string) => `RTP for RPG Maker ${maker}`,
    found: 'Found',
    notFound: 'Not found',
    steps: [
      'Download the RTP from RPG Maker’s website, or the free replacement by the EasyRPG project. Any language will do.',
      'If it is an installer, run it. Koma finds an installed RTP by itself.',
      'Otherwise import the folder or archive that holds CharSet, ChipSet and Music.',
    ],
    fromFolder: 'Import a folder',
    fromZip: 'Import an archive',
    copying: 'Copying the RTP',
    imported: 'The RTP is ready. Games use it from the next time they open.',
    reopen: 'Reopen the game',
  },
};

const ja: typeof en = {
  rtp: {
    title: '標準素材（RTP）',
    setUp: 'RTP を設定',
    explanation:
      '2000・2003 のゲームの多くはツクールの標準の画像や音楽を同梱せず、パソコンに入っているものを使います。この素材集を RTP といいます。Koma には同梱できませんが、無料で入手できます。',
    nameOf: (maker) => `RPGツクール ${maker} の RTP`,
    found: 'あり',
    notFound: 'なし',
    steps: [
      'ツクールの公式サイトから RTP を、または EasyRPG プロジェクトの代替素材をダウンロードします。言語は問いません。',
      'インストーラーの場合は実行します。インストール済みの RTP は自動で見つかります。',
      'それ以外の場合は、CharSet・ChipSet・Music の入ったフォルダーか書庫を取り込みます。',
    ],
    fromFolder: 'フォルダーを取り込む',
    fromZip: '書庫を取り込む',
    copying: 'RTP をコピーしています',
    imported: 'RTP を取り込みました。次にゲームを開くときから使われます。',
    reopen: 'ゲームを開き直す',
  },
};

export default { en, ja };
