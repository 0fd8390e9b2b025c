export { CODE_PAGES, isEastAsian, parseCodePage, textCodec, UTF_8, type CodePage, type TextCodec } from './code-page';
export { iniWord, readIni, type Ini } from './ini';
export { readJson, readJsonLines, type JsonDocument, type JsonLine, type JsonPath } from './json';
export { decodeTextFile, decodeUnicode, decodeUtf8 } from './text-file';
export { detectCodePage, WESTERN } from './detect';
export { fileNameWords, foldName, isAscii, originalSpellings, printable } from './names';
