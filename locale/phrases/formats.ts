/** Why a zip, a sound, an image, a font or one of RPG Maker's data files cannot be read. */
export default {
  'zip.method': { en: 'method {method}', ja: '方式 {method}' },
  'zip.notAZip': {
    en: 'it is not a zip, or its download was cut short',
    ja: 'zip ファイルではないか、ダウンロードが途中で切れています',
  },
  'zip.split': { en: 'it is one part of a split zip', ja: '分割された zip の一部です' },
  'zip.directoryDamaged': { en: "the zip's directory is damaged", ja: 'zip のファイル一覧が壊れています' },
  'zip.tooManyFiles': {
    en: 'the zip holds more than the limit of {limit} files',
    ja: 'zip 内のファイル数が上限（{limit}）を超えています',
  },
  'zip.encrypted': {
    en: 'the zip is encrypted with a password; unpack it first',
    ja: 'パスワード付きの zip です。先に展開してください',
  },
  'zip.compression': {
    en: 'the zip is compressed with {method}, which is not supported; unpack it first',
    ja: '対応していない圧縮方式（{method}）の zip です。先に展開してください',
  },
  'zip.entryDamaged': { en: 'its place in the zip is damaged', ja: 'zip 内の該当部分が壊れています' },
  'zip.checksum': {
    en: 'it is damaged in the zip (its checksum is wrong)',
    ja: 'zip 内で壊れています（チェックサムが一致しません）',
  },
  'audio.midiHeader': { en: 'the MIDI header is damaged', ja: 'MIDI のヘッダーが壊れています' },
  'audio.wavNoFormat': { en: 'the WAV file does not say its format', ja: 'WAV ファイルに形式の情報がありません' },
  'audio.wavFormat': {
    en: 'the WAV file claims {channels} channels at {rate} Hz',
    ja: 'WAV ファイルの形式が正しくありません（{channels} チャンネル、{rate} Hz）',
  },
  'audio.wavSamples': {
    en: "the WAV file's samples cannot be decoded (format 0x{codec} with {bits} bits)",
    ja: 'WAV ファイルの音声をデコードできません（形式 0x{codec}、{bits} ビット）',
  },
  'data.badNumber': { en: 'the number at byte {position} is damaged', ja: '{position} バイト目の数値が壊れています' },
  'data.cutShortAt': {
    en: 'cut short or damaged at byte {position} ({wanted} bytes are wanted, {left} are left)',
    ja: '{position} バイト目で切れているか、壊れています（必要なのは {wanted} バイト、残りは {left} バイト）',
  },
  'data.packedCutShort': { en: 'its compressed data is cut short', ja: '圧縮データが途中で切れています' },
  'data.packedDamaged': {
    en: 'its compressed data is damaged or cut short',
    ja: '圧縮データが壊れているか、途中で切れています',
  },
  'data.tooLarge': { en: 'it is larger than the limit of {limit}', ja: 'サイズが上限（{limit}）を超えています' },
  'exe.notAProgram': { en: 'it is not a Windows program', ja: 'Windows のプログラムではありません' },
  'exe.resources': { en: 'its resources are damaged', ja: 'リソースが壊れています' },
  'font.noBitmap': { en: 'it holds no bitmap font', ja: 'ビットマップフォントが入っていません' },
  'font.notALibrary': { en: 'it is not a 16-bit font library', ja: '16 ビットのフォントライブラリではありません' },
  'font.unusable': { en: 'Not a usable font: {cause}', ja: 'フォントとして使えません: {cause}' },
  'image.bmpHeader': { en: 'its BMP header is damaged', ja: 'BMP のヘッダーが壊れています' },
  'image.bmpDepth': {
    en: 'a BMP of {depth} bits a pixel is not supported',
    ja: '{depth} ビットの BMP には対応していません',
  },
  'image.bmpCompression': {
    en: 'a BMP with compression {compression} is not supported',
    ja: '圧縮方式 {compression} の BMP には対応していません',
  },
  'image.cutShort': { en: 'its pixel data is cut short', ja: '画像データが途中で切れています' },
  'image.badSize': {
    en: 'the image claims to be {width} by {height} pixels',
    ja: '画像のサイズが正しくありません（{width}×{height} ピクセル）',
  },
  'image.tooLarge': {
    en: 'the image is {width} by {height} pixels, over the limit of {side} a side and {pixels} in all',
    ja: '画像が {width}×{height} ピクセルあり、上限（一辺 {side}、合計 {pixels}）を超えています',
  },
  'image.jpeg': { en: 'it is a JPEG, which RPG Maker cannot show', ja: 'JPEG 画像は RPGツクールでは表示できません' },
  'data.empty': { en: 'the file is empty', ja: 'ファイルが空です' },
  'image.unknown': { en: 'it is not a PNG, BMP or XYZ image', ja: 'PNG・BMP・XYZ のどの画像形式でもありません' },
  'image.pngHeader': { en: 'the PNG has no header', ja: 'PNG にヘッダーがありません' },
  'image.pngType': {
    en: 'no PNG has colour type {colourType} at {depth} bits',
    ja: 'PNG の形式が正しくありません（カラータイプ {colourType}、{depth} ビット）',
  },
  'image.damaged': { en: 'its pixel data is damaged', ja: '画像データが壊れています' },
  'image.pngPalette': { en: 'the PNG has no palette', ja: 'PNG にパレットがありません' },
  'lcf.badEntryCount': {
    en: 'damaged at byte {position} (a list claims {count} entries)',
    ja: '{position} バイト目が壊れています（一覧の件数が {count} になっています）',
  },
  'lcf.entryDamaged': {
    en: '{kind} {id} is damaged, and is read as far as it goes ({cause})',
    ja: '{kind} {id} が壊れているため、読める部分だけを使います（{cause}）',
  },
  'lcf.tooManyValues': {
    en: 'it holds more than the limit of {limit} values',
    ja: 'データの数が上限（{limit}）を超えています',
  },
  'lcf.partMissing': {
    en: 'it is cut short or damaged (no "{part}" part)',
    ja: '途中で切れているか、壊れています（「{part}」がありません）',
  },
  'data.cutShort': { en: 'it is cut short', ja: '途中で切れています' },
  'lcf.mapSize': {
    en: 'the map is {width} by {height} tiles; a side must be from 1 to {limit}',
    ja: 'マップが {width}×{height} タイルあります。一辺は 1～{limit} にしてください',
  },
  'lcf.wrongKind': {
    en: 'it is not an RPG Maker 2000/2003 {what}',
    ja: 'RPGツクール 2000/2003 の{what}ではありません',
  },
  'lcf.noSystem': {
    en: 'it is cut short, or is not a database (the system settings are missing)',
    ja: '途中で切れているか、データベースではありません（システム設定がありません）',
  },
  'lcf.database': { en: 'database', ja: 'データベース' },
  'lcf.map': { en: 'map', ja: 'マップ' },
  'lcf.save': { en: 'save', ja: 'セーブデータ' },
  'lcf.mapTree': { en: 'map tree', ja: 'マップツリー' },
  'lcf.badNumberCount': {
    en: 'damaged at byte {position} (a list claims {count} numbers)',
    ja: '{position} バイト目が壊れています（数値の個数が {count} になっています）',
  },
} as const;
