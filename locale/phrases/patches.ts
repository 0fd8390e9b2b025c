/** Faults in what a patched game's scripts hold or ask for. */
export default {
  'game.xmlProject': {
    en: "{path} is an XML project of EasyRPG ({file}), which Koma does not read. Convert it to RPG Maker's files with EasyRPG's lcf2xml.",
    ja: '{path} は EasyRPG の XML プロジェクト（{file}）で、Koma では読めません。EasyRPG の lcf2xml で RPGツクールの形式に変換してください。',
  },
  'game.maniacPack': {
    en: '{path} is packed into {file} by the Maniac patch. That pack is encrypted and Koma cannot open it; ask the author for an unpacked copy.',
    ja: '{path} は Maniac パッチで {file} にまとめられています。暗号化されているため Koma では開けません。まとめる前のデータを作者に問い合わせてください。',
  },
  'maniac.unpublished': {
    en: "Koma cannot run the Maniac patch's {feature}, whose stored form is not published",
    ja: 'Maniac パッチの{feature}は保存形式が公開されていないため、Koma では実行できません',
  },
  'maniac.forEach': { en: 'for-each loop', ja: '「各要素の繰り返し」' },
  'maniac.javaScript': { en: 'JavaScript command', ja: '「JavaScript の実行」' },
  'maniac.zoom': { en: 'screen zoom', ja: '「画面のズーム」' },
  'maniac.console': { en: 'console command', ja: '「コンソールの操作」' },
  'maniac.unknownCommand': { en: 'Koma does not know command {code}', ja: 'コマンド {code} には対応していません' },
  'maniac.unknownOperand': {
    en: '{name} has an operand that Koma does not know',
    ja: '{name} に Koma が対応していないオペランドがあります',
  },
  'save.noSuchMap': { en: 'its map, {id}, is not in the game', ja: 'セーブされたマップ {id} がゲームにありません' },
  'expression.unexpected': {
    en: 'the expression has an unexpected "{token}"',
    ja: '式に予期しない「{token}」があります',
  },
  'expression.cutShort': { en: 'the expression ends too early', ja: '式が途中で終わっています' },
  'expression.tooDeep': { en: 'the expression is nested too deeply', ja: '式の入れ子が深すぎます' },
  'expression.argumentCount': {
    en: '{name} takes {count} {count|argument|arguments}',
    ja: '{name} の引数は {count} 個です',
  },
  'expression.notPlain': {
    en: '{text} is not a number, a switch or a variable; use "expressions"',
    ja: '{text} は数値、スイッチ、変数のどれでもありません。"expressions" を使ってください',
  },
  'regex.invalid': {
    en: '"{pattern}" is not a regular expression that Koma can run',
    ja: '「{pattern}」は実行できる正規表現ではありません',
  },
  'regex.tooSlow': {
    en: 'the regular expression "{pattern}" took too long, and was stopped',
    ja: '正規表現「{pattern}」に時間がかかりすぎたため、中止しました',
  },
  'globalSave.wrongKind': { en: 'it is not a global save', ja: '共有セーブのファイルではありません' },
  'game.endlessLoad': {
    en: 'The game loads save {slot} again and again without end.',
    ja: 'ゲームがセーブ {slot} のロードを際限なく繰り返しています。',
  },
  'gameFile.badName': {
    en: 'a game may not write a file named "{path}"',
    ja: 'ゲームは「{path}」という名前のファイルを書き込めません',
  },
  'gameFile.full': {
    en: 'the game has written too much to write "{path}" as well',
    ja: 'ゲームが書き込んだ量が多すぎるため、「{path}」を書き込めません',
  },
  'gameFile.writeFailed': { en: 'The game could not write {path}', ja: 'ゲームが {path} を書き込めませんでした' },
} as const;
